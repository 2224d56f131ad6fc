// Builds a sector of Endless out of the campaign's waves and bosses.
#pragma once

#include "starsweep/core/random.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {

struct Sector {
    SharedStage plan;
    const StagePlan* home;  ///< the stage that lends its sky, its music and its boss
    EnemyScaling scaling;
};

/// Sectors count from 1. Later ones draw on later stages, and are ever faster, denser and tougher.
/// `before` is the home of the one before, or null.
Sector build_sector(const Stages& stages, int number, const StagePlan* before, EnemyScaling base,
                    Random& random);

}  // namespace starsweep
