// Chooses the keys that keep a ship clear of what is coming and bring it nearest to a goal.
#pragma once

#include <span>

#include "starsweep/game/player/movement.hpp"
#include "starsweep/pilot/sight.hpp"

namespace starsweep {

struct Situation {
    Size field;
    Vec2 ship;  ///< its centre
    Size hitbox;
    Movement movement;
    Vec2 goal;
    std::span<const Seen> threats;  ///< as they are now
    float wariness;                 ///< how much room it likes to leave, in pixels
    Ticks commitment;               ///< how long the keys will be held before it thinks again
};

struct Move {
    Keys keys;
    bool cornered = false;  ///< even the best move is about to be hit
};

Move best_move(const Situation& at);

}  // namespace starsweep
