// What follows when things collide in the games where one hit kills.
#pragma once

#include <cstdint>
#include <optional>

#include "starsweep/engine/world.hpp"

namespace starsweep {

constexpr std::int64_t points_per_kill = 100;

// Each of these watches a pair of types and subscribes its rule. Within a tick, collisions are
// settled in the order in which their rules were added. After losing a life the hero is safe for
// `safe_time`.

void add_ramming_rule(World& world, Ticks safe_time);

/// With no `points`, each enemy is worth those of its kind.
void add_shooting_rule(World& world, std::optional<std::int64_t> points);
void add_bullet_rule(World& world, Ticks safe_time);

}  // namespace starsweep
