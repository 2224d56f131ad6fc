// The six commands that work every menu, from any device. They cannot be rebound, so the menus can
// always be worked.
#pragma once

#include <optional>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/screens/input/events.hpp"

namespace starsweep {

enum class Command { up, down, left, right, confirm, back };

/// Reads commands from buttons and sticks, and repeats a direction that is held.
class Commands {
public:
    std::optional<Command> from_button(const ButtonEvent& button);
    std::optional<Command> from_stick(const StickEvent& stick);
    std::optional<Command> repeat(Duration elapsed);

    /// What is held now will not repeat.
    void stop_repeating() { held_.reset(); }

private:
    Command hold(Command direction);

    std::optional<Command> held_;
    Duration until_repeat_{};
    std::array<std::optional<Command>, max_players> tilts_;
};

}  // namespace starsweep
