// The cards around the field.
#pragma once

#include <cstdint>

#include "starsweep/engine/world.hpp"
#include "starsweep/view/layout.hpp"
#include "starsweep/view/pen.hpp"

namespace starsweep {

// The pen's units are the HUD's. `best` is the score to beat.

/// For a game of waves: score, lives, wave, enemies left and power-ups.
void draw_wave_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best);

/// For a game with a director and a tally: also the chain, the weapon, bombs and the boss.
void draw_stage_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best);

}  // namespace starsweep
