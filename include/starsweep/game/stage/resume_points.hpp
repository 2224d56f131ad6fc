// The points at which a campaign can be left and taken up again.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/game/stage/start.hpp"

namespace starsweep {

/// A start with no score and new ships, at the power that the stage expects.
Start fresh_start(const GameOptions& game, Place place);

/// How things stand in a game whose stage has just been cleared, as the start of the next.
Start after_clearing(const World& world, const GameOptions& game, std::uint64_t run);

/// Where a lost game goes on: at the boss that ended it, or else at the start of the stage.
/// A continue begins a new run, which is always the same one for the same `run`.
Start continue_point(const World& world, const GameOptions& game, std::uint64_t run);

/// The number of a run, made from any random bits.
std::uint64_t run_numbered(std::uint64_t bits);

/// The same game, begun there, or at the stage's last phase if that is earlier. It must have
/// that stage.
GameOptions starting_at(GameOptions game, const Start& start);

/// The stage of that number, which the game must have.
const SharedStage& stage_numbered(const GameOptions& game, int number);

}  // namespace starsweep
