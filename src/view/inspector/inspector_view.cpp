#include "starsweep/view/inspector/inspector_view.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/field/backdrop.hpp"
#include "starsweep/view/inspector/box_lesson.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect field_area{12, 12, 596, 450};
constexpr Rect figures_area{12, 462, 596, 598};
constexpr Rect lesson_area{12, 12, 442, 598};
constexpr Rect log_area{454, 12, 672, 598};
constexpr TextStyle small_style{.size = 15, .colour = palette::pale, .bold = false};

// The field and its figures are one half, and the lesson and the log the other.
struct Arrangement {
    float scale;
    Vec2 first_half;  // in the window's pixels
    Vec2 second_half;
};

// Side by side or one above the other, whichever is larger.
Arrangement arrange(Size room) {
    const auto fit = [room](Size whole, Vec2 first, Vec2 second) {
        const float scale = std::min(room.width / whole.width, room.height / whole.height);
        const Vec2 corner = half(room) - half(whole * scale);
        return Arrangement{scale, corner + first * scale, corner + second * scale};
    };
    return std::ranges::max(fit({1280, 610}, {}, {596, 0}), fit({684, 1208}, {38, 0}, {0, 598}), {},
                            &Arrangement::scale);
}

std::vector<Rect> boxes_of(const std::vector<Sighting>& seen, const ObjectType* type) {
    std::vector<Rect> boxes;
    for (const Sighting& sighting : seen) {
        if (sighting.type == type) {
            boxes.push_back(sighting.box);
        }
    }
    return boxes;
}

// Draws the grid with which the broad phase searches the subject's two types, and says what it is.
std::string draw_cells(const Pen& field, const Inspection& inspection, const SightedPair& pair) {
    const Watch* watch = inspection.watch_for(pair);
    if (watch == nullptr) {
        return "No rule watches these two types, so they have no grid.";
    }

    const std::vector<Sighting> seen = inspection.sightings();
    const std::vector<Rect> firsts = boxes_of(seen, watch->first);
    const std::vector<Rect> seconds = boxes_of(seen, watch->second);
    const Size cell = cell_size(firsts, seconds);
    const Size whole = inspection.world().field();
    const float line = 1 / field.scale();

    // The cells are too fine to rule them all.
    constexpr int cells_between_lines = 16;
    if (const Size pitch = cell * cells_between_lines;
        std::min(pitch.width, pitch.height) > 3 * line) {
        for (int column = 1; column < static_cast<int>(std::ceil(whole.width / pitch.width));
             ++column) {
            const float x = pitch.width * static_cast<float>(column);
            field.faded(0.4F).fill({x, 0, x + line, whole.height}, palette::faint);
        }
        for (int row = 1; row < static_cast<int>(std::ceil(whole.height / pitch.height)); ++row) {
            const float y = pitch.height * static_cast<float>(row);
            field.faded(0.4F).fill({0, y, whole.width, y + line}, palette::faint);
        }
    }

    return fmt::format("Cells for {} × {}: {:.1f} by {:.1f}, ruled every {}. {}",
                       watch->first->name, watch->second->name, cell.width, cell.height,
                       cells_between_lines,
                       worth_a_grid(firsts, seconds) ? "Only neighbours are tested."
                                                     : "With so few, every pair is tested.");
}

void draw_pick(const Pen& field, const Rect& box, Size whole, std::string_view letter,
               Colour colour) {
    const float line = 1 / field.scale();

    // The box's shadow on each axis is what the bars show.
    field.faded(0.13F).fill({box.left, 0, box.right, whole.height}, colour);
    field.faded(0.13F).fill({0, box.top, whole.width, box.bottom}, colour);
    field.fill({box.left, whole.height - 5 * line, box.right, whole.height}, colour);
    field.fill({0, box.top, 5 * line, box.bottom}, colour);
    field.outline(box, colour, 2 * line);

    const float size = whole.height / 26;
    const Vec2 at = letter == "A" ? Vec2{box.left - size * 0.6F, box.top + size / 2}
                                  : Vec2{box.right + size * 0.6F, box.bottom - size / 2};
    field.fill(Rect::around(at, {size, size}), colour);
    field.text(letter, at, {.size = size * 0.9F, .colour = palette::night}, Align::centre);
}

void draw_figures(const Pen& window, const Inspection& inspection, std::string_view cells) {
    const World& world = inspection.world();
    const float width = figures_area.width() - 32;
    draw_panel(window, figures_area, palette::cyan);
    const Pen pen = window.moved(figures_area.top_left() + Vec2{16, 0});

    pen.text(fmt::format("TICK {}", world.tick()), {0, 22}, label_style.in(palette::white));
    pen.text(fmt::format("SCORE {}   LIVES {}", with_commas(world.score()), world.lives()),
             {width, 22}, label_style, Align::right);

    std::map<std::string_view, int> counts;
    for (const Objects* objects : {&world.objects(), &world.state().decorations}) {
        for (const auto& object : *objects) {
            ++counts[object->object_type().name];
        }
    }
    std::string census =
        fmt::format("{} objects:", world.objects().size() + world.state().decorations.size());
    std::vector<std::pair<std::string_view, int>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater{},
                             [](const auto& entry) { return entry.second; });
    for (const auto& [name, count] : commonest) {
        census += fmt::format("   {} {}", name, count);
    }
    pen.text(cut_to_fit(pen, census, small_style, width), {0, 46}, small_style);
    pen.text(cells, {0, 68}, shrunk_to_fit(pen, cells, small_style, width));

    float x = 0;
    for (const Inspection::Phase& phase : inspection.phases()) {
        pen.text(phase.name, {x, 96}, small_style.in(palette::label));
        pen.text(fmt::format("{:.1f} µs", phase.microseconds), {x, 116}, small_style);
        x += width / static_cast<float>(inspection.phases().size());
    }
}

// Each row is named after the function that gives it.
void draw_object_card(const Pen& window, const GameObject& object) {
    draw_panel(window, lesson_area, colour_of_a);
    const Pen pen = window.moved(lesson_area.top_left() + Vec2{16, 0});
    const float width = lesson_area.width() - 32;
    pen.text("WHERE IS THIS OBJECT?", {0, 24}, label_style);
    pen.text(fmt::format("A: {} {}", object.object_type().name, object.id()), {0, 54},
             {.size = 20, .colour = colour_of_a});
    pen.text("Click two objects to compare them.", {0, 79}, small_style.in(palette::label));

    const auto point = [](Vec2 at) { return fmt::format("({:g}, {:g})", at.x, at.y); };
    const Rect box = object.bounds();
    const std::array<std::pair<std::string_view, std::string>, 5> rows{{
        {"position", point(object.position())},
        {"previous_position", point(object.previous_position())},
        {"size", fmt::format("{:g} by {:g}", object.size().width, object.size().height)},
        {"centre", point(object.centre())},
        {"bounds", point(box.top_left()) + " to " + point({box.right, box.bottom})},
    }};

    float y = 130;
    for (const auto& [name, value] : rows) {
        pen.text(name, {0, y}, body_style.in(palette::label));
        pen.text(value, {width, y}, body_style.in(palette::white), Align::right);
        y += 40;
    }
}

// Newest first.
void draw_log(const Pen& window, const Inspection& inspection) {
    draw_panel(window, log_area, palette::cyan);
    const Pen pen = window.moved({log_area.left + 12, 0});
    const float width = log_area.width() - 22;
    pen.text("LATEST MESSAGES", {0, log_area.top + 24}, label_style);

    if (inspection.log().empty()) {
        pen.text("None since you opened this.", {0, log_area.top + 56},
                 small_style.in(palette::label));
    }

    float y = log_area.top + 52;
    Ticks last_tick = -1;
    for (auto line = inspection.log().rbegin();
         line != inspection.log().rend() && y < log_area.bottom - 56; ++line) {
        const Pen ink = pen.faded(line->tick == inspection.world().tick() ? 1 : 0.72F);
        if (std::exchange(last_tick, line->tick) != line->tick) {
            ink.text(fmt::format("tick {}", line->tick), {0, y + 4},
                     small_style.in(palette::faint));
            y += 23;
        }

        const bool collision = line->message.starts_with("Collision");
        ink.text(cut_to_fit(pen, line->message, small_style, width), {0, y},
                 small_style.in(collision ? palette::amber : palette::white));
        y += 19;
        if (!line->detail.empty()) {
            ink.text(line->detail, {12, y},
                     shrunk_to_fit(pen, line->detail, small_style, width - 12));
            y += 19;
        }
    }
}

}  // namespace

Layout inspector_layout(Size room, Size field) {
    const auto [scale, origin, other_half] = arrange(room);
    return Layout::field_alone(
        Rect::at(origin + field_area.top_left() * scale, field_area.size() * scale), field);
}

void draw_inspector(const Pen& window, Size room, const Inspection& inspection,
                    const Presentation& presentation) {
    const World& world = inspection.world();
    const Layout layout = inspector_layout(room, world.field());
    const Pen field = field_pen(window, layout);
    const auto [scale, first_half, second_half] = arrange(room);

    // Objects stand exactly where their boxes were tested, and fire is too faint to hide them.
    draw_nebula(window, world.stage().backdrop);
    window.faded(0.5F).fill(window.reach(), palette::night);
    draw_objects(field.faded(0.7F), world, {.afterglow = presentation.moment.afterglow},
                 {false, false});
    window.outline(layout.field(), palette::faint);

    const GameObject* examined = inspection.examined();
    const auto pair = examined == nullptr ? inspection.subject() : std::nullopt;
    const std::string cells = pair ? draw_cells(field, inspection, *pair) : "";
    for (const Sighting& seen : inspection.sightings()) {
        field.outline(seen.box, palette::pale, 1 / field.scale());
    }
    if (pair) {
        draw_pick(field, pair->a.box, world.field(), "A", colour_of_a);
        draw_pick(field, pair->b.box, world.field(), "B", colour_of_b);
    }

    draw_figures(window.moved(first_half).scaled(scale), inspection, cells);
    if (examined != nullptr) {
        draw_pick(field, examined->bounds(), world.field(), "A", colour_of_a);
        draw_object_card(window.moved(second_half).scaled(scale), *examined);
    } else {
        draw_box_lesson(window.moved(second_half).scaled(scale), lesson_area, inspection);
    }
    draw_log(window.moved(second_half).scaled(scale), inspection);
}

}  // namespace starsweep
