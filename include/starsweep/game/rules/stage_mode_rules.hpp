// What follows when things collide in the campaign: health, chains, bombs and grace.
#pragma once

#include "starsweep/engine/world.hpp"

namespace starsweep {

constexpr Ticks safety_after_death = seconds(3);

/// The rules for hurting enemies and scoring.
void add_damage_rules(World& world);

/// The rules for being hit, grazing and bombing.
void add_survival_rules(World& world);

}  // namespace starsweep
