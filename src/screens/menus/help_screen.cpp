#include "starsweep/screens/menus/help_screen.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/widgets/game_choices.hpp"
#include "starsweep/screens/widgets/prompts.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect help_panel{60, 100, 900, 640};

std::vector<Prompt> controls_for(const Context& context, const Mode& mode) {
    std::vector<Prompt> controls = main_controls(context, mode);
    if (context.device == Device::touch && !mode.steering.empty()) {
        controls.resize(1);  // The ship fires by itself.
    }
    if (mode.offers(Choice::ship)) {
        controls.push_back({context.buttons_for(Action::focus), "Focus"});
        controls.push_back({context.buttons_for(Action::bomb), "Bomb"});
    }
    controls.push_back({context.pause_buttons(), "Pause"});
    controls.push_back({context.buttons_for(Action::rewind), "Rewind, in practice"});
    if (context.device != Device::touch) {
        controls.push_back({{function_button(context, "F3")}, "Inspect, in practice"});
    }
    return controls;
}

}  // namespace

std::vector<Widget> HelpScreen::widgets() {
    const Rect panel = fitted_panel(help_panel);
    Column rows{Rect::at({panel.left + 16, panel.bottom - 14 - 2 * row_height(40)},
                         {panel.width() - 32, row_height(40)})};
    const Rect first_row = rows.next();

    // A program that is built on the library has a mode of its own, and no others to offer.
    if (std::ranges::count(all_modes(), mode_) == 0) {
        return {back_button(rows.next())};
    }
    return {mode_choice(first_row, *mode_, [this](const Mode& mode) { mode_ = &mode; }),
            back_button(rows.next())};
}

void HelpScreen::draw_page(const Pen& page) const {
    const Rect panel = fitted_panel(help_panel);
    draw_heading(page, panel);

    // The controls stand in one column beside the tips or, upright, in three below them.
    const bool upright = context.upright();
    const Vec2 corner = upright ? Vec2{panel.left + 24, panel.bottom - 310}
                                : Vec2{panel.right - 280, panel.top + 30};
    draw_tips(page,
              {panel.left + 24, panel.top + 20, panel.right - (upright ? 16.0F : 310.0F),
               upright ? corner.y - 20 : panel.bottom - 100},
              mode_->tips);

    const Pen pen = page.moved(corner);
    pen.fill(upright ? Rect{0, -20, panel.width() - 48, -19} : Rect{-20, -10, -19, 405},
             palette::border);
    pen.text("CONTROLS", {}, label_style);

    Vec2 at{0, 56};
    for (const Prompt& control : controls_for(context, *mode_)) {
        pen.text(control.label, at - Vec2{0, 26}, body_style);
        draw_buttons(pen, at, control.buttons);
        at = upright && at.x < 300 ? at + Vec2{168, 0} : Vec2{0, at.y + 56};
    }
}

void draw_tips(const Pen& page, const Rect& area, std::span<const Tip> tips) {
    const float pitch =
        std::min(area.height() / static_cast<float>(std::max<std::size_t>(tips.size(), 1)), 100.0F);
    Pen pen = page.moved(area.top_left() + Vec2{0, 12});
    for (const Tip& tip : tips) {
        pen.sprite({.name = tip.sprite, .size = {66, 50}, .offset = {42, 20}});
        pen.text(tip.title, {100, 0}, {.size = 20});

        float y = 24;
        for (const std::string& line : wrapped(pen, tip.words, body_style, area.width() - 104)) {
            pen.text(line, {100, std::exchange(y, y + 21)}, body_style);
        }
        pen = pen.moved({0, pitch});
    }
}

}  // namespace starsweep
