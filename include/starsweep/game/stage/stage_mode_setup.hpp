// What the campaign and Endless both do: put the players' ships in the sky, and play stages.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {

class Director;

/// Spawns the heroes and all that goes with them, and adds the rules of combat.
void set_up_stage_mode(World& world, const GameOptions& options);

/// The scaling of a game before any more is added: two ships shoot harder than one.
EnemyScaling base_scaling(const GameOptions& options);

/// Replaces the director, if there is one. `look` gives the name, backdrop and music, and must
/// outlive the world.
void begin_stage(World& world, const Director& director, const StagePlan& look, Stage numbering);

}  // namespace starsweep
