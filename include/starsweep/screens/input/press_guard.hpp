// Keeps what follows from a press on one screen from acting in the next.
#pragma once

#include <optional>
#include <string>

#include "starsweep/screens/input/events.hpp"

namespace starsweep {

/// A key goes on to type its letter and to repeat, and a click may be half of a double click.
class PressGuard {
public:
    void note(const ButtonEvent& button, Vec2 pointer, double time);

    /// The new screen may have moved the pointer.
    void screen_changed(Vec2 pointer);

    void forget_key() { key_.reset(); }

    /// Whether text or a repeat comes from a key that went down on another screen.
    bool key_is_spent() const { return key_ && key_spent_; }

    /// Whether this is the second half of a double click whose first half changed the screen.
    bool is_echo(const ButtonEvent& button, Vec2 pointer, double time) const;

    /// Call it for each press of fire, once that is noted. Returns whether it is one of a string of
    /// taps that began in the game and has run on into a menu.
    bool is_still_firing(bool in_game, double time);

private:
    struct Click {
        Vec2 place;
        double time;
        bool spent = false;
    };

    std::optional<std::string> key_;  // the last to go down, while it is held
    bool key_spent_ = false;
    std::optional<Click> click_;
    std::optional<double> last_shot_;
};

}  // namespace starsweep
