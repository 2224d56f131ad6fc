// What every screen shares.
#pragma once

#include <memory>
#include <utility>

#include "starsweep/core/executor.hpp"
#include "starsweep/files/profile/profile.hpp"
#include "starsweep/screens/input/player_input.hpp"
#include "starsweep/screens/shell/host.hpp"
#include "starsweep/screens/shell/notices.hpp"
#include "starsweep/screens/shell/screen_stack.hpp"

namespace starsweep {

/// Menus are laid out on a page of this size, which is scaled to fit the middle of the window.
constexpr Size page_size{960, 720};

/// The same, for a phone that is held upright.
constexpr Size upright_page_size{560, 940};

inline float in_seconds(Duration duration) {
    return std::chrono::duration<float>(duration).count();
}

struct Context {
    Host& host;
    Profile& profile;
    Notices& notices;
    Executor executor{};
    ScreenStack screens{};
    PlayerInput input{};
    Fingers fingers{};

    Size window{1280, 720};
    Vec2 pointer{};                    ///< in the window's pixels
    Device device = Device::keyboard;  ///< the one last used
    double time = 0;                   ///< seconds since the window opened
    double last_stirred = 0;  ///< the time at which the player or a screen last did anything

    PerPlayer<bool> pads_plugged{};
    std::size_t players = 1;
    bool pads_swapped = false;
    GameOptions last_choices{};
    bool has_title = true;  ///< with none, leaving a game ends the program

    template <class Kind, class... Arguments>
    Kind& open(Arguments&&... arguments) {
        screens.push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
        return static_cast<Kind&>(screens.top());
    }

    const Settings& settings() const { return profile.settings.get(); }

    /// Changes one setting, and saves it.
    template <class Type>
    void set(Type Settings::* setting, const Type& value) const {
        if (settings().*setting != value) {
            profile.settings.change([setting, value](Settings& all) { all.*setting = value; });
        }
    }

    const char* way_home() const { return has_title ? "MAIN MENU" : "QUIT"; }

    void play(std::string_view sound) const { host.play({sound}); }

    bool window_is_tall() const { return window.height > window.width * 1.2F; }

    /// Whether the top screen is laid out on the upright page.
    bool upright() const;

    /// The window's pixels to one unit of the page.
    float page_scale() const;

    /// The whole window, in the page's units.
    Rect page_reach() const;
    Pen page_pen(const Pen& window_pen) const;
    Vec2 pointer_on_page() const;

    /// A game of that mode, with the difficulty, players and ships that were chosen last time.
    GameOptions choices_for(const Mode& mode) const;

    /// Call it as a game begins, and with 1 when it ends. Two players with only one pad give that
    /// pad to the second, so that the first has the keyboard and the mouse.
    void seat(std::size_t count);
    bool swaps_pads_for(std::size_t count) const { return count > 1 && !pads_plugged[1]; }

    /// The player who holds a pad, and equally the pad that a player holds.
    std::size_t across(std::size_t index) const { return pads_swapped ? 1 - index : index; }
    /// Whether the button is bound to the action, for a player who is in the game.
    bool is_bound_to(Action action, const ButtonEvent& button) const;

    Device device_of(std::size_t player) const;

    /// What is printed on a player's buttons for an action, on the device that they are using.
    std::vector<std::string> buttons_for(Action action, std::size_t player = 0) const;

    /// The same for steering, in all four directions.
    std::vector<std::string> steering_buttons(std::size_t player = 0) const;

    /// The same for pausing, which Escape always does.
    std::vector<std::string> pause_buttons() const;
};

}  // namespace starsweep
