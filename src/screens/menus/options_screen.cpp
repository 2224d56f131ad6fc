#include "starsweep/screens/menus/options_screen.hpp"

#include "starsweep/screens/menus/controls_screen.hpp"

namespace starsweep {
namespace {

constexpr Rect options_panel{60, 96, 900, 616};

void add_saves_row(std::vector<Widget>& all, const Rect& row, WebPage& web) {
    const Size size{row.width() / 2 - 32, row.height() - 6};
    const Vec2 offset{size.width / 2 + 4, 0};
    all.push_back(
        cell(Rect::around(row.centre() - offset, size), "DOWNLOAD SAVES",
             [&web] { web.give_saves(); })
            .with_help(
                "Your scores, progress, settings and replays, as one file to keep or to move."));
    all.push_back(
        cell(Rect::around(row.centre() + offset, size), "LOAD SAVES",
             [&web] { web.ask_for_files(); })
            .with_help(
                "Adds such a file's scores and progress to these. It also takes your own stages."));
}

}  // namespace

std::vector<Widget> OptionsScreen::widgets() {
    const Rect panel = fitted_panel(options_panel);
    const Settings& settings = context.settings();
    Column rows{Rect::at({panel.left + 16, panel.top + 14}, {panel.width() - 32, row_height(36)})};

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

    // A browser always waits for the display.
    WebPage* web = context.host.web_page();
    std::vector<Widget> all{on_off(
        "Fullscreen", &Settings::fullscreen,
        context.device == Device::touch ? "" : "F11 and Alt+Enter do the same, at any time.")};
    if (web == nullptr) {
        all.push_back(
            on_off("Vsync", &Settings::vsync,
                   "With the GPU renderer, waits for the display so that frames do not tear."));
    }

    // The items of a braced list are made in order, so each takes the next row.
    all.insert(all.end(),
               {
                   choice(rows.next(), "Renderer", {"Automatic", "GPU", "CPU"},
                          static_cast<std::size_t>(settings.renderer),
                          [this](std::size_t index) {
                              context.set(&Settings::renderer, static_cast<Renderer>(index));
                          })
                       .with_help("Automatic uses the GPU if there is a real one."),
                   on_off("Frame counter", &Settings::frame_counter,
                          "Shows the frames drawn each second."),
                   percent("Music", &Settings::music_volume, 0, "The volume of the music."),
                   percent("Effects", &Settings::effects_volume, 0,
                           "The volume of everything but the music."),
                   on_off("Auto-fire", &Settings::auto_fire, "The ship fires by itself."),
                   percent("Game speed", &Settings::game_speed, slowest_game_speed,
                           "Slows the whole game. A slowed game's score is marked."),
                   on_off("Shake", &Settings::shake, "Explosions shake the field."),
                   on_off("Flashes", &Settings::flashes, "Explosions begin with a bright flash."),
                   on_off("Rumble", &Settings::rumble, "The pad shakes when the ship is hit."),
                   button(rows.next(), "CONTROLS", [this] { context.open<ControlsScreen>(); })
                       .with_help("Choose your own keys and buttons."),
               });
    if (web != nullptr) {
        add_saves_row(all, rows.next(), *web);
    }
    all.push_back(back_button(rows.next()));
    return all;
}

void OptionsScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(options_panel);
    draw_heading(pen, panel);
}

}  // namespace starsweep
