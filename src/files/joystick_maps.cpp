#include "starsweep/files/joystick_maps.hpp"

namespace starsweep {

JoystickMaps read_joystick_maps(const Value& /*document*/, Problems& /*problems*/) {
    return {};
}

std::string write_joystick_maps(const JoystickMaps& /*maps*/) {
    return "";
}

}  // namespace starsweep
