#include "starsweep/screens/menus/options_screen.hpp"

#include "starsweep/screens/menus/controls_screen.hpp"

namespace starsweep {
namespace {

constexpr Rect options_panel{60, 96, 900, 616};

}  // namespace

std::vector<Widget> OptionsScreen::widgets() {
    const Settings& settings = context.settings();
    Column rows{Rect::at({options_panel.left + 16, options_panel.top + 14},
                         {options_panel.width() - 32, 36})};

    const auto on_off = [&](const char* label, bool Settings::* setting, const char* help) {
        return toggle(rows.next(), label, settings.*setting,
                      [this, setting](bool on) { context.set(setting, on); })
            .with_help(help);
    };
    const auto percent = [&](const char* label, int Settings::* setting, int least,
                             const char* help) {
        return slider(rows.next(), label, least, settings.*setting,
                      [this, setting](int value) { context.set(setting, value); })
            .with_help(help);
    };

    // The items of a braced list are made in order, so each takes the next row.
    return {
        on_off("Fullscreen", &Settings::fullscreen, "F11 and Alt+Enter do the same, at any time."),
        on_off("Vsync", &Settings::vsync,
               "With the GPU renderer, waits for the display so that frames do not tear."),
        choice(rows.next(), "Renderer", {"Automatic", "GPU", "CPU"},
               static_cast<std::size_t>(settings.renderer),
               [this](std::size_t index) {
                   context.set(&Settings::renderer, static_cast<Renderer>(index));
               })
            .with_help("Automatic uses the GPU if there is a real one."),
        on_off("Frame counter", &Settings::frame_counter, "Shows the frames drawn each second."),
        percent("Music", &Settings::music_volume, 0, "The volume of the music."),
        percent("Effects", &Settings::effects_volume, 0, "The volume of everything but the music."),
        on_off("Auto-fire", &Settings::auto_fire, "The ship fires by itself."),
        percent("Game speed", &Settings::game_speed, slowest_game_speed,
                "Slows the whole game. A slowed game's score is marked."),
        on_off("Shake", &Settings::shake, "Explosions shake the field."),
        on_off("Flashes", &Settings::flashes, "Explosions begin with a bright flash."),
        on_off("Rumble", &Settings::rumble, "The pad shakes when the ship is hit."),
        button(rows.next(), "CONTROLS", [this] { context.open<ControlsScreen>(); })
            .with_help("Choose your own keys and buttons."),
        back_button(rows.next()),
    };
}

void OptionsScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, options_panel);
}

}  // namespace starsweep
