#include "starsweep/screens/menus/credits_screen.hpp"

#include <array>

#include "starsweep/view/field/title_scene.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect credits_panel{60, 100, 900, 640};

}  // namespace

std::vector<Widget> CreditsScreen::widgets() {
    return {back_button(Rect::at({credits_panel.left + 16, credits_panel.bottom - 56},
                                 {credits_panel.width() - 32, 42}))};
}

void CreditsScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, credits_panel);
    draw_logo(pen, {credits_panel.centre().x, credits_panel.top + 68}, 400);

    Vec2 at{credits_panel.centre().x, credits_panel.top + 146};
    for (const auto& [role, names] : credits) {
        pen.text(role, at, label_style.in(palette::cyan), Align::centre);
        pen.text(names, at + Vec2{0, 25}, {.size = 20, .colour = palette::pale, .bold = false},
                 Align::centre);
        at.y += 66;
    }
}

}  // namespace starsweep
