// Ticks that were played before, and must be played again before a game can go on.
#pragma once

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/tape.hpp"

namespace starsweep {

struct Backlog {
    Tape tape{};
    Ticks until = 0;
};

}  // namespace starsweep
