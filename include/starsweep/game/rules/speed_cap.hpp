// The limits that keep a shot from passing through its target between two ticks.
#pragma once

#include "starsweep/core/ticks.hpp"

namespace starsweep {

// Boxes are tested only where they stand at each tick. So in one tick two things must close by less
// than they measure together, and at these speeds and sizes they do.

constexpr float laser_speed_cap = per_second(1200);

/// For enemies and their bullets.
constexpr float hostile_speed_cap = per_second(800);

constexpr float smallest_enemy = 12;

}  // namespace starsweep
