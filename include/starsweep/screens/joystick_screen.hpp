// Teaches the game a joystick that it does not know, such as an arcade stick.
#pragma once

#include "starsweep/screens/context.hpp"
#include "starsweep/screens/joystick_event.hpp"

namespace starsweep {

void on_joystick(Context& context, const JoystickEvent& event);

}  // namespace starsweep
