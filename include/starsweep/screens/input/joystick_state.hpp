// Where all of a joystick's controls stand, and what counts as pressing one.
#pragma once

#include <vector>

#include "starsweep/files/profile/joystick_maps.hpp"

namespace starsweep {

struct JoystickState {
    struct Axis {
        float position = 0;  ///< from -1 to 1
        float rest = 0;      ///< where it was first seen

        bool is_trigger() const;
    };

    std::vector<bool> buttons{};
    std::vector<unsigned> hats{};  ///< a bit for each direction, clockwise from up
    std::vector<Axis> axes{};

    /// Everything that there is to push.
    std::vector<JoystickControl> controls() const;

    /// How far it is pushed, from 0 to 1. It is 0 for a control that this joystick lacks.
    float strength(const JoystickControl& control) const;

    /// Near the threshold a control stays as it was, so that a trembling axis does not chatter.
    bool is_down(const JoystickControl& control, bool was_down) const;
};

}  // namespace starsweep
