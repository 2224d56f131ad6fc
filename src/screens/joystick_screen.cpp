#include "starsweep/screens/joystick_screen.hpp"

namespace starsweep {

void on_joystick(Context& /*context*/, const JoystickEvent& /*event*/) {}

}  // namespace starsweep
