// The joysticks that the player has mapped, and their form in joysticks.toml.
#pragma once

#include <map>
#include <string>

#include "starsweep/files/document.hpp"

namespace starsweep {

constexpr int joystick_maps_version = 1;

using JoystickMaps = std::map<std::string, std::string>;

JoystickMaps read_joystick_maps(const Value& document, Problems& problems);
std::string write_joystick_maps(const JoystickMaps& maps);

}  // namespace starsweep
