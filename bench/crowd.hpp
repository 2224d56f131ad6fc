// A mode that keeps any number of real enemies and lasers alive, for timing whole ticks.
#pragma once

#include "starsweep/game/mode.hpp"

namespace starsweep {

/// Half of `objects` are enemies and half lasers, and each one that dies is replaced.
/// The mode must outlive the options.
GameOptions crowd_options(Mode& mode, int objects, std::uint64_t seed);

}  // namespace starsweep
