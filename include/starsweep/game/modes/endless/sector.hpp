// Builds a sector of Endless out of the campaign's waves and bosses.
#pragma once

#include "starsweep/core/random.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/modes/endless/endless_recipe.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {

struct Sector {
    SharedStage plan;
    EnemyScaling scaling;
};

/// Sectors count from 1. Later ones draw on later stages, and are ever faster, denser and tougher.
/// `before` is the `home` of the one before, or -1.
Sector build_sector(const Stages& stages, const EndlessRecipe& recipe, int number, int before,
                    EnemyScaling base, Random& random);

}  // namespace starsweep
