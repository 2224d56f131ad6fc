// The five waves of Classic. The pure game is the first alone.
#pragma once

#include <span>

#include "starsweep/game/formation.hpp"

namespace starsweep {

std::span<const Formation> classic_waves();

}  // namespace starsweep
