#include "starsweep/screens/play/pause_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "starsweep/screens/menus/help_screen.hpp"
#include "starsweep/screens/menus/options_screen.hpp"
#include "starsweep/screens/play/play_screen.hpp"

namespace starsweep {
namespace {

Rect pause_panel(const Context& context) {
    return context.upright() ? Rect{50, 280, 510, 690} : Rect{270, 220, 690, 496};
}

}  // namespace

std::vector<Widget> PauseScreen::widgets() {
    const Rect panel = pause_panel(context);
    const float count = game_.session().practice() ? 6 : 5;
    Column rows{Rect::at({panel.left + 16, panel.top + 18},
                         {panel.width() - 32, (panel.height() - 36) / count - 2})};
    const std::string kept = game_.session().practice()
                                 ? "The replay so far is kept."
                                 : "The score and the replay so far are kept.";
    const std::string left =
        game_.resumable() ? "The run is saved. Resume takes it up here." : kept;
    std::vector<Widget> all{button(rows.next(), "RESUME", [this] { go_back(); })};
    if (game_.session().practice()) {
        all.push_back(button(rows.next(), "INSPECTOR", [this] {
                          game_.toggle_inspector();
                          go_back();
                      }).with_help("Opens or closes the view of boxes and messages."));
    }

    all.insert(all.end(),
               {
                   restart_button(rows.next(), kept),
                   button(rows.next(), "OPTIONS", [this] { context.open<OptionsScreen>(); }),
                   button(rows.next(), "HOW TO PLAY",
                          [this] { context.open<HelpScreen>(*game_.session().options().mode); }),
                   button(rows.next(), context.way_home(), [this] { context.screens.go_home(); })
                       .with_help(left),
               });
    return all;
}

Widget PauseScreen::restart_button(const Rect& area, const std::string& help) {
    if (!game_.past_first_stage()) {
        return button(area, "RESTART", [this] { game_.play_again(); }).with_help(help);
    }

    const auto press = [this] {
        if (std::exchange(asking_, true)) {
            game_.play_again();
        }
    };
    const std::string unit(game_.session().world().stage().unit);
    return button(area, asking_ ? fmt::format("BACK TO {} 1?", unit) : "RESTART", press)
        .with_help(game_.resumable() ? "Begins a new run. This one waits under Resume."
                                     : "Begins a new run, from the very start.");
}

void PauseScreen::update(Duration elapsed) {
    MenuScreen::update(elapsed);
    asking_ = asking_ && focused().label.ends_with('?');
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
    draw_heading(pen, pause_panel(context));
}

void PauseScreen::go_back() {
    context.play("resume");
    context.screens.pop();
}

}  // namespace starsweep
