#include "starsweep/screens/menus/arcade_screen.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "starsweep/files/profile/scores.hpp"
#include "starsweep/screens/menus/setup_screen.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect arcade_panel{60, 100, 900, 616};
constexpr float margin_between = 16;

// The mode's landmark, with the first things that its tips speak of.
void draw_poster(const Pen& page, const Rect& area, const Mode& mode) {
    const Pen pen = page.clipped(area);
    for (const char* ending : {".jpg", "-landmark.webp"}) {
        pen.picture({recipes::backdrop, fmt::format("backdrops/{}{}", mode.name, ending),
                     pen.pixels(area.width()), pen.pixels(area.height())},
                    area.centre());
    }

    constexpr std::array<Vec2, 4> places{{{0, 62}, {-72, -16}, {72, -16}, {0, -66}}};
    for (std::size_t index = 0; index < std::min(places.size(), mode.tips.size()); ++index) {
        pen.sprite({mode.tips[index].sprite, index == 0 ? Size{100, 76} : Size{66, 54},
                    area.centre() + places[index]});
    }
}

}  // namespace

std::vector<Widget> ArcadeScreen::widgets() {
    const Rect panel = fitted_panel(arcade_panel);
    const auto count = static_cast<float>(std::ranges::count(all_modes(), true, &Mode::arcade));
    const Rect room{panel.left + margin_between, panel.top + 22, panel.right - margin_between,
                    panel.bottom - 32 - row_height(42)};

    // Side by side or, upright, one above another.
    const Vec2 step = context.upright() ? Vec2{0, (room.height() + margin_between) / count}
                                        : Vec2{(room.width() + margin_between) / count, 0};
    const Size size = context.upright() ? Size{room.width(), step.y - margin_between}
                                        : Size{step.x - margin_between, room.height()};

    std::vector<Widget> all;
    Vec2 corner = room.top_left();
    for (const Mode* mode : all_modes()) {
        if (mode->arcade) {
            all.push_back(cabinet(Rect::at(corner, size), *mode));
            corner = corner + step;
        }
    }
    all.push_back(
        back_button(Rect::at({panel.left + 16, room.bottom + 18}, {room.width(), row_height(42)})));
    return all;
}

Widget ArcadeScreen::cabinet(const Rect& area, const Mode& mode) {
    const std::int64_t best = context.profile.scores.get().best(table_for({.mode = &mode}));
    const auto draw = [area, &mode, best](const Pen& page, bool focused) {
        draw_cap(page, area, focused ? palette::cyan : palette::border);
        page.outline(area, palette::cyan, focused ? 3 : 0);

        const bool lying = area.width() > area.height();
        const Rect poster =
            lying ? Rect{area.left + 6, area.top + 6, area.left + 240, area.bottom - 6}
                  : Rect{area.left + 6, area.top + 6, area.right - 6, area.top + 240};
        const Rect words = lying ? Rect{poster.right, area.top, area.right, area.bottom}
                                 : Rect{area.left, poster.bottom, area.right, area.bottom};

        const Pen pen = page.faded(focused || lying ? 1 : 0.6F);
        draw_poster(pen, poster, mode);
        pen.text(capitals(mode.title), {words.centre().x, words.top + 36},
                 {.size = 30, .spacing = 3}, Align::centre);

        float y = words.top + 74;
        for (const std::string& line : wrapped(pen, mode.summary, body_style, words.width() - 24)) {
            pen.text(line, {words.centre().x, std::exchange(y, y + 23)}, body_style, Align::centre);
        }
        pen.text(fmt::format("BEST  {}", with_commas(best)), {words.centre().x, words.bottom - 24},
                 label_style.in(palette::amber), Align::centre);
    };
    return {.area = area,
            .label = capitals(mode.title),
            .draw = draw,
            .highlighted = false,
            .activate = [this, &mode] { context.open<SetupScreen>(mode); }};
}

void ArcadeScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(arcade_panel);
    draw_heading(pen, panel);
}

}  // namespace starsweep
