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
    {"bullet-orb",
     {30, 30},
     "Pink is deadly",
     "Guns glow pink before they fire. A bullet or a ram costs a ship."},
    {"pickup-power",
     {50, 50},
     "Green is yours",
     "Pickups bring power, bombs, ships, a shield, rapid fire or a magnet."},
    {"hero",
     {66, 66},
     "Campaign: guard your core",
     "Nothing else can be hit. Focus shows it. A bomb just after a hit saves you."},
    {"enemy-darter",
     {54, 54},
     "Campaign: keep the chain",
     "Kills under two seconds apart multiply your points. A near miss keeps it alive."},
    {"classic-raider",
     {84, 50},
     "Classic: hold the line",
     "Your whole ship can be hit, and one enemy at the bottom loses the game."},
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

    const std::array<Prompt, 7> controls{{
        {context.steering_buttons(), "Move"},
        {context.buttons_for(Action::fire), "Fire; hold to repeat"},
        {context.buttons_for(Action::focus), "Focus, in the campaign"},
        {context.buttons_for(Action::bomb), "Bomb, in the campaign"},
        {context.pause_buttons(), "Pause"},
        {context.buttons_for(Action::rewind), "Rewind, in practice"},
        {{"F3"}, "Inspect, in practice"},

    }};
    pen = page.moved({panel.right - 280, panel.top + 36});
    pen.fill({-20, -10, -19, 430}, palette::border);
    pen.text("CONTROLS", {}, label_style);
    for (const Prompt& control : controls) {
        pen = pen.moved({0, 60});
        pen.text(control.label, {0, -26}, body_style);
        draw_buttons(pen, {}, control.buttons);
    }
}

}  // namespace starsweep
