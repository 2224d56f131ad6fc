// What a joystick does, before any mapping has given its controls a meaning.
#pragma once

#include <string>

#include "starsweep/screens/input/joystick_state.hpp"

namespace starsweep {

/// Every pad is a joystick too. Its event of this kind follows those that say what it meant.
struct JoystickEvent {
    /// `pressed` is a button going down, and `moved` is any other change to the controls.
    enum class Change { plugged, pressed, moved, unplugged };

    Change change = Change::moved;
    int id = 0;           ///< a new one each time it is plugged in
    std::string model{};  ///< its key in `JoystickMaps`
    std::string name{};
    bool mapped = false;    ///< by SDL or by the player, so that it works as a pad
    JoystickState state{};  ///< after the change
};

}  // namespace starsweep
