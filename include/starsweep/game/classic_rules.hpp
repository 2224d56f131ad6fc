// What follows when things collide in Classic.
#pragma once

#include <cstdint>

#include "starsweep/engine/world.hpp"

namespace starsweep {

constexpr std::int64_t points_per_kill = 100;

/// Watches the colliding types and subscribes their rules. After losing a life the hero is safe for
/// `safe_time`.
void add_classic_rules(World& world, Ticks safe_time);

}  // namespace starsweep
