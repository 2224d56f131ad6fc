// What a joystick does, before any mapping has given its controls a meaning.
#pragma once

namespace starsweep {

struct JoystickEvent {};

}  // namespace starsweep
