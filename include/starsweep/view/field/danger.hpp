// How close the enemy is to the bottom, for the warning that is both seen and heard.
#pragma once

#include "starsweep/engine/world.hpp"

namespace starsweep {

/// 0 while every enemy is well above the bottom edge, rising to 1 as the lowest nears it.
float danger(const World& world);

}  // namespace starsweep
