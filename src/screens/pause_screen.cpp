#include "starsweep/screens/pause_screen.hpp"

#include "starsweep/screens/help_screen.hpp"
#include "starsweep/screens/options_screen.hpp"
#include "starsweep/screens/play_screen.hpp"

namespace starsweep {
namespace {

constexpr Rect pause_panel{270, 220, 690, 496};

}  // namespace

std::vector<Widget> PauseScreen::widgets() {
    Column rows{Rect::at({pause_panel.left + 16, pause_panel.top + 18},
                         {pause_panel.width() - 32, game_.session().practice() ? 38.0F : 46.0F})};
    const std::string kept = game_.session().practice()
                                 ? "The replay so far is kept."
                                 : "The score and the replay so far are kept.";
    std::vector<Widget> all{button(rows.next(), "RESUME", [this] { go_back(); })};
    if (game_.session().practice()) {
        all.push_back(button(rows.next(), "INSPECTOR", [this] {
                          game_.toggle_inspector();
                          go_back();
                      }).with_help("Opens or closes the view of boxes and messages."));
    }

    all.insert(all.end(),
               {
                   button(rows.next(), "RESTART", [this] { game_.play_again(); }).with_help(kept),
                   button(rows.next(), "OPTIONS", [this] { context.open<OptionsScreen>(); }),
                   button(rows.next(), "HOW TO PLAY",
                          [this] { context.open<HelpScreen>(*game_.session().options().mode); }),
                   button(rows.next(), context.way_home(), [this] { context.screens.go_home(); })
                       .with_help(kept),
               });
    return all;
}

bool PauseScreen::on_button(const ButtonEvent& button) {
    // The pause button also resumes, unless it is one that this menu needs.
    const auto bound = context.settings().bindings.find(button.device, button.name, button.pad);
    const bool needed = (Commands().from_button(button) && button.name != "start") ||
                        button.is_press_of(Device::mouse, "left");

    if (button.down && bound && bound->action == Action::pause && !needed) {
        go_back();
        return true;
    }
    return MenuScreen::on_button(button);
}

std::optional<std::string_view> PauseScreen::music() const {
    return "";
}

void PauseScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, pause_panel);
}

void PauseScreen::go_back() {
    context.play("resume");
    context.screens.pop();
}

}  // namespace starsweep
