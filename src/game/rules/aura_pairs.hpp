// Which pairs of an aura and something in it can have an effect. In a crowd, few of them do.
#pragma once

#include <vector>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"

namespace starsweep {

constexpr Ticks repair_interval = milliseconds(100);
constexpr int health_per_repair = 6;

/// For each enemy, enough of the auras around it to give it all the help that it can take.
std::vector<Pair> auras_helping(const World& world, ObjectList auras, ObjectList enemies);

/// For each bullet, all the gravity that it meets, and the oldest cover that it is in.
std::vector<Pair> auras_meeting(ObjectList auras, ObjectList bullets);

}  // namespace starsweep
