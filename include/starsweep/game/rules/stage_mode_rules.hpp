// What follows when things collide in the campaign: health, chains, bombs and grace.
#pragma once

#include "starsweep/engine/world.hpp"

namespace starsweep {

/// The rules for hurting enemies and scoring.
void add_damage_rules(World& world);

/// The rules for being hit, grazing and bombing.
void add_survival_rules(World& world);

}  // namespace starsweep
