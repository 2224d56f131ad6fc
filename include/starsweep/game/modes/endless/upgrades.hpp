// The improvements that Endless offers after each boss. They last for the whole game.
#pragma once

#include <span>

#include "starsweep/game/power_up.hpp"

namespace starsweep {

/// A power-up that is kept. Its `advice` says what it does.
struct Upgrade {
    PowerUpKind kind;
    int most;  ///< how many times one ship can have it
};

std::span<const Upgrade> all_upgrades();

}  // namespace starsweep
