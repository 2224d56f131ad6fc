// The picture behind the menus: a squadron leaving a ringed planet, with the enemy in the distance.
#pragma once

#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// The pen's units are the menus'. `time` is in seconds.
void draw_title_scene(const Pen& pen, double time);

void draw_logo(const Pen& page, Vec2 centre, float width);

}  // namespace starsweep
