// The computer as a player. It sees only what is on screen, and acts only through keys.
#pragma once

#include <cstdint>
#include <deque>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/pilot/gunner.hpp"
#include "starsweep/pilot/habits.hpp"
#include "starsweep/pilot/sight.hpp"

namespace starsweep {

/// It flies every ship, and can be used as a `Driver`. The seed is for its own small mistakes, and
/// not the game's.
class Autopilot {
public:
    Autopilot(Skill skill, std::uint64_t seed);

    Input operator()(const World& world);

private:
    Habits habits_;
    Random random_;
    std::deque<Sight> memory_;
    PerPlayer<Gunner> gunners_;
    Input input_;
};

}  // namespace starsweep
