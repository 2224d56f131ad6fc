// What lies behind the play: a nebula, stars that pass at three depths, and a planet.
#pragma once

#include <string_view>

#include "starsweep/view/pen.hpp"

namespace starsweep {

/// Covers all that the pen can reach.
void draw_nebula(const Pen& pen, std::string_view theme);

/// `distance` is how far the ship has flown, and `speed` how fast it is going: 1 when cruising,
/// at which `distance` counts seconds.
void draw_stars(const Pen& pen, const Rect& area, double distance, float speed);

/// The backdrop's planet, in its place in a field that is 720 high.
void draw_landmark(const Pen& pen, std::string_view theme, const Rect& field);

void draw_planet(const Pen& pen, std::string_view theme, Vec2 centre, float width);

}  // namespace starsweep
