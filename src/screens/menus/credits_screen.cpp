#include "starsweep/screens/menus/credits_screen.hpp"

#include <array>

#include "starsweep/view/field/title_scene.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect credits_panel{60, 100, 900, 640};

}  // namespace

std::vector<Widget> CreditsScreen::widgets() {
    const Rect panel = fitted_panel(credits_panel);
    return {back_button(Rect::at({panel.left + 16, panel.bottom - 14 - row_height(42)},
                                 {panel.width() - 32, row_height(42)}))};
}

void CreditsScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(credits_panel);
    draw_heading(pen, panel);
    draw_logo(pen, {panel.centre().x, panel.top + 68}, 400);

    Vec2 at{panel.centre().x, panel.top + 146};
    for (const auto& [role, names] : credits) {
        pen.text(role, at, label_style.in(palette::cyan), Align::centre);

        constexpr TextStyle style{.size = 20, .colour = palette::pale, .bold = false};
        for (const std::string& line : wrapped(pen, names, style, panel.width() - 24)) {
            at.y += 25;
            pen.text(line, at, style, Align::centre);
        }
        at.y += 41;
    }
}

}  // namespace starsweep
