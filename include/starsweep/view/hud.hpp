// The cards around the field: score, lives, wave, enemies left and power-ups.
#pragma once

#include <cstdint>

#include "starsweep/engine/world.hpp"
#include "starsweep/view/layout.hpp"
#include "starsweep/view/pen.hpp"

namespace starsweep {

/// The pen's units are the HUD's. `best` is the score to beat.
void draw_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best);

}  // namespace starsweep
