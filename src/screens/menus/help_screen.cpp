#include "starsweep/screens/menus/help_screen.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/screens/widgets/game_choices.hpp"
#include "starsweep/screens/widgets/prompts.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect help_panel{60, 100, 900, 640};

std::vector<Prompt> controls_for(const Context& context, const Mode& mode) {
    std::vector<Prompt> controls = main_controls(context, mode);
    if (mode.offers(Choice::ship)) {
        controls.push_back({context.buttons_for(Action::focus), "Focus"});
        controls.push_back({context.buttons_for(Action::bomb), "Bomb"});
    }
    controls.push_back({context.pause_buttons(), "Pause"});
    controls.push_back({context.buttons_for(Action::rewind), "Rewind, in practice"});
    controls.push_back({{"F3"}, "Inspect, in practice"});
    return controls;
}

}  // namespace

std::vector<Widget> HelpScreen::widgets() {
    Column rows{
        Rect::at({help_panel.left + 16, help_panel.bottom - 94}, {help_panel.width() - 32, 40})};
    const Rect first_row = rows.next();

    // A program that is built on the library has a mode of its own, and no others to offer.
    if (std::ranges::count(all_modes(), mode_) == 0) {
        return {back_button(rows.next())};
    }
    return {mode_choice(first_row, *mode_, [this](const Mode& mode) { mode_ = &mode; }),
            back_button(rows.next())};
}

void HelpScreen::draw_page(const Pen& page) const {
    draw_heading(page, help_panel);
    draw_tips(page,
              {help_panel.left + 24, help_panel.top + 20, help_panel.right - 310,
               help_panel.bottom - 100},
              mode_->tips);

    Pen pen = page.moved({help_panel.right - 280, help_panel.top + 30});
    pen.fill({-20, -10, -19, 405}, palette::border);
    pen.text("CONTROLS", {}, label_style);
    for (const Prompt& control : controls_for(context, *mode_)) {
        pen = pen.moved({0, 56});
        pen.text(control.label, {0, -26}, body_style);
        draw_buttons(pen, {}, control.buttons);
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
