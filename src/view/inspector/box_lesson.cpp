#include "starsweep/view/inspector/box_lesson.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr TextStyle caption{.size = 15, .colour = palette::pale, .bold = false};
constexpr TextStyle plain{.size = 17, .colour = palette::white, .bold = false};

struct Range {
    float low;
    float high;
};

bool touching_counts(BoxTest collide) {
    return collide != overlaps;
}

// With as many decimals as it takes for two different numbers to look different.
std::string side_by_side(float left, std::string_view sign, float right) {
    const auto shown = [](float value, int decimals) {
        return fmt::format("{:.{}f}", value, decimals);
    };

    int decimals = 1;
    while (left != right && shown(left, decimals) == shown(right, decimals) && decimals < 6) {
        ++decimals;
    }
    return fmt::format("{} {} {}", shown(left, decimals), sign, shown(right, decimals));
}

// Two ranges on one scale, with the part that they share lit up, or the gap between them measured.
void draw_ranges(const Pen& pen, float width, Range a, Range b) {
    constexpr float label_room = 56;
    const float least = std::min(a.low, b.low);
    const float span = std::max(std::max(a.high, b.high) - least, 1.0F);
    const auto place = [&](float value) {
        return label_room + (value - least) / span * (width - 2 * label_room);
    };

    const float from = std::max(a.low, b.low);
    const float to = std::min(a.high, b.high);
    const Colour colour = from <= to ? palette::green : palette::red;
    const Rect between{place(std::min(from, to)), -4, place(std::max(from, to)) + 1, 52};
    pen.faded(0.25F).fill(between, colour);
    pen.text(
        from == to
            ? "they just touch"
            : fmt::format("{} {:.2f}", from < to ? "they share" : "a gap of", std::abs(to - from)),
        {std::clamp(between.centre().x, 70.0F, width - 70), 64}, caption.in(colour), Align::centre);

    const auto draw_bar = [&](Range range, float top, std::string_view letter, Colour paint) {
        const Rect bar{place(range.low), top, std::max(place(range.high), place(range.low) + 2),
                       top + 20};
        pen.fill(bar, paint);
        if (bar.width() > 13) {
            pen.text(letter, bar.centre(), {.size = 15, .colour = palette::night}, Align::centre);
        }
        pen.text(fmt::format("{:.1f}", range.low), {bar.left - 6, top + 10}, caption.in(paint),
                 Align::right);
        pen.text(fmt::format("{:.1f}", range.high), {bar.right + 6, top + 10}, caption.in(paint));
    };
    draw_bar(a, 0, "A", colour_of_a);
    draw_bar(b, 27, "B", colour_of_b);
}

void draw_comparison(const Pen& pen, float width, const Comparison& comparison) {
    pen.faded(0.5F).fill({0, -13, width, 13}, palette::unlit);
    pen.text(comparison.rule, {8, 0}, plain);
    pen.text(comparison.numbers, {width - 76, 0}, plain.in(palette::pale), Align::right);
    pen.text(comparison.holds ? "TRUE" : "FALSE", {width - 8, 0},
             {.size = 17, .colour = comparison.holds ? palette::green : palette::red},
             Align::right);
}

void draw_verdict(const Pen& pen, float width, const std::array<Comparison, 4>& four, bool collide,
                  bool watched) {
    const auto failed = std::ranges::find(four, false, &Comparison::holds);
    const Colour colour = collide ? palette::green : palette::red;

    pen.faded(0.16F).fill({0, 0, width, 62}, colour);
    pen.text(collide ? "THEY COLLIDE" : "NO COLLISION", {width / 2, 19},
             {.size = 22, .colour = colour, .spacing = 2}, Align::centre);

    const std::string reason = collide != (failed == four.end())
                                   ? "The box test in the code does not agree with these four."
                               : failed != four.end()
                                   ? fmt::format("One false is enough: {}.", failed->otherwise)
                               : watched ? "All four are true: the ranges meet on x and on y."
                                         : "All four are true, but no rule watches this pair.";
    pen.text(reason, {width / 2, 45}, shrunk_to_fit(pen, reason, plain, width - 12), Align::centre);
}

}  // namespace

std::array<Comparison, 4> comparisons(const Rect& a, const Rect& b, BoxTest collide) {
    const bool touching = touching_counts(collide);
    const std::string_view sign = touching ? "<=" : "<";
    const auto compare = [&](const char* low_name, float low, const char* high_name, float high,
                             const char* otherwise) {
        return Comparison{fmt::format("{} {} {}", low_name, sign, high_name),
                          side_by_side(low, sign, high), touching ? low <= high : low < high,
                          otherwise};
    };

    return {compare("A.left", a.left, "B.right", b.right, "A is wholly right of B"),
            compare("B.left", b.left, "A.right", a.right, "A is wholly left of B"),
            compare("A.top", a.top, "B.bottom", b.bottom, "A is wholly below B"),
            compare("B.top", b.top, "A.bottom", a.bottom, "A is wholly above B")};
}

void draw_box_lesson(const Pen& window, const Rect& area, const Inspection& inspection) {
    draw_panel(window, area, palette::amber);
    const Pen pen = window.moved(area.top_left() + Vec2{16, 0});
    const float width = area.width() - 32;
    pen.text("DO THESE TWO BOXES COLLIDE?", {0, 24}, label_style);

    const auto pair = inspection.subject();
    if (!pair) {
        pen.text("Click two objects to compare them.", {0, 58}, plain);
        return;
    }

    const Watch* watch = inspection.watch_for(*pair);
    const auto watches = inspection.world().watches();
    const BoxTest collide = watch != nullptr  ? watch->collide
                            : watches.empty() ? intersects
                                              : watches[0].collide;
    const Rect& a = pair->a.box;
    const Rect& b = pair->b.box;
    const auto four = comparisons(a, b, collide);

    pen.text("A: " + pair->a.title(), {0, 54}, {.size = 20, .colour = colour_of_a});
    pen.text("B: " + pair->b.title(), {width / 2, 54}, {.size = 20, .colour = colour_of_b});
    pen.text(inspection.picked() ? "Click two others, or empty space for the closest pair."
                                 : "The closest pair. Click two objects to choose your own.",
             {0, 79}, caption.in(palette::label));

    for (const std::size_t axis : {0U, 1U}) {
        const Pen part = pen.moved({0, 116 + 188 * static_cast<float>(axis)});
        part.text(axis == 0 ? "ON X: FROM LEFT TO RIGHT" : "ON Y: FROM TOP TO BOTTOM", {},
                  label_style);
        draw_ranges(part.moved({0, 22}), width,
                    axis == 0 ? Range{a.left, a.right} : Range{a.top, a.bottom},
                    axis == 0 ? Range{b.left, b.right} : Range{b.top, b.bottom});
        draw_comparison(part.moved({0, 116}), width, four[2 * axis]);
        draw_comparison(part.moved({0, 146}), width, four[2 * axis + 1]);
    }

    draw_verdict(pen.moved({0, 482}), width, four, collide(a, b), watch != nullptr);
    pen.text(touching_counts(collide) ? "Here touching edges count, so the sign is <=."
                                      : "Here touching edges do not count, so the sign is <.",
             {width / 2, 566}, caption.in(palette::label), Align::centre);
}

}  // namespace starsweep
