// Shows which of a joystick's controls stands for each part of a pad.
#pragma once

#include <string>

#include "starsweep/screens/input/joystick_interview.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// What the player knows one of `pad_parts` as.
std::string part_title(std::size_t part);

/// Marks the part that is being asked for, and lights up those that are held.
void draw_joystick_chart(const Pen& pen, const Rect& area, const JoystickInterview& interview);

}  // namespace starsweep
