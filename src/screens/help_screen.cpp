#include "starsweep/screens/help_screen.hpp"

#include <array>

#include "starsweep/screens/prompts.hpp"
#include "starsweep/view/text.hpp"

namespace starsweep {
namespace {

constexpr Rect panel{60, 100, 900, 640};

struct Tip {
    std::string_view sprite;
    Size size;
    std::string_view title;
    std::string_view words;
};

constexpr std::array<Tip, 5> tips{{
    {"classic-raider",
     {84, 50},
     "Clear every wave",
     "Each enemy is worth 100. If one reaches the bottom, the game is lost."},
    {"classic-hero",
     {72, 56},
     "Keep your distance",
     "A ram or a bullet costs a ship. You are then safe for two seconds."},
    {"classic-gunner",
     {84, 50},
     "Watch for the pink glow",
     "From the third wave, some enemies glow and then fire."},
    {"pickup-rapid", {50, 50}, "Rapid fire", "Your gun reloads three times as fast."},
    {"pickup-shield",
     {50, 50},
     "Shield",
     "Nothing can hurt you. It blinks when it is about to fail."},
}};

}  // namespace

std::vector<Widget> HelpScreen::widgets() {
    return {back_button(Rect::at({panel.left + 16, panel.bottom - 56}, {panel.width() - 32, 42}))};
}

void HelpScreen::draw_page(const Pen& page) const {
    draw_heading(page, panel);

    Pen pen = page.moved({panel.left + 32, panel.top + 36});
    for (const Tip& tip : tips) {
        pen.sprite({.name = tip.sprite, .size = tip.size, .offset = {40, 22}});
        pen.text(tip.title, {104, 0}, {.size = 20});
        float y = 26;
        for (const std::string& line : wrapped(pen, tip.words, body_style, 390)) {
            pen.text(line, {104, y}, body_style);
            y += 22;
        }
        pen = pen.moved({0, 88});
    }

    const std::array<Prompt, 6> controls{{
        {context.steering_buttons(), "Move"},
        {context.buttons_for(Action::fire), "Fire; hold to repeat"},
        {context.pause_buttons(), "Pause"},
        {context.buttons_for(Action::rewind), "Rewind, in practice"},
        {{"F3"}, "Inspect, in practice"},
        {{"F12"}, "Screenshot"},
    }};
    pen = page.moved({panel.right - 280, panel.top + 36});
    pen.fill({-20, -10, -19, 430}, palette::border);
    pen.text("CONTROLS", {}, label_style);
    for (const Prompt& control : controls) {
        pen = pen.moved({0, 68});
        pen.text(control.label, {0, -28}, body_style);
        draw_buttons(pen, {}, control.buttons);
    }
}

}  // namespace starsweep
