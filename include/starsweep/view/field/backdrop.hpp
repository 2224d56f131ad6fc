// The pieces of a sky: a nebula, stars that pass at three depths, and a planet.
#pragma once

#include <string_view>

#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// Covers all that the pen can reach.
void draw_nebula(const Pen& pen, std::string_view theme);

/// `distance` is how far the ship has flown, and `speed` how fast it is going: 1 when cruising,
/// at which `distance` counts seconds.
void draw_stars(const Pen& pen, const Rect& area, double distance, float speed);

/// A whole planet, with its rings.
void draw_planet(const Pen& pen, std::string_view theme, Vec2 centre, float width);

}  // namespace starsweep
