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
    const auto count = static_cast<float>(std::ranges::count(all_modes(), true, &Mode::arcade));
    const Size size{(arcade_panel.width() - margin_between) / count - margin_between,
                    arcade_panel.height() - 96};

    std::vector<Widget> all;
    Vec2 corner = arcade_panel.top_left() + Vec2{margin_between, 22};
    for (const Mode* mode : all_modes()) {
        if (mode->arcade) {
            all.push_back(cabinet(Rect::at(corner, size), *mode));
            corner.x += size.width + margin_between;
        }
    }
    all.push_back(back_button(Rect::at({arcade_panel.left + 16, arcade_panel.bottom - 56},
                                       {arcade_panel.width() - 32, 42})));
    return all;
}

Widget ArcadeScreen::cabinet(const Rect& area, const Mode& mode) {
    const std::int64_t best = context.profile.scores.get().best(table_for({.mode = &mode}));
    const auto draw = [area, &mode, best](const Pen& page, bool focused) {
        draw_cap(page, area, focused ? palette::cyan : palette::border);
        page.outline(area, palette::cyan, focused ? 3 : 0);

        const Pen pen = page.faded(focused ? 1 : 0.6F);
        draw_poster(pen, {area.left + 6, area.top + 6, area.right - 6, area.top + 240}, mode);
        pen.text(capitals(mode.title), {area.centre().x, area.top + 276},
                 {.size = 30, .spacing = 3}, Align::centre);

        float y = area.top + 314;
        for (const std::string& line : wrapped(pen, mode.summary, body_style, area.width() - 24)) {
            pen.text(line, {area.centre().x, std::exchange(y, y + 23)}, body_style, Align::centre);
        }
        pen.text(fmt::format("BEST  {}", with_commas(best)), {area.centre().x, area.bottom - 24},
                 label_style.in(palette::amber), Align::centre);
    };
    return {.area = area,
            .label = capitals(mode.title),
            .draw = draw,
            .highlighted = false,
            .activate = [this, &mode] { context.open<SetupScreen>(mode); }};
}

void ArcadeScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, arcade_panel);
}

}  // namespace starsweep
