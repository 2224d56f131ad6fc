// The cards around the field.
#pragma once

#include <cstdint>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/view/draw/layout.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

// The pen's units are the HUD's. `best` is the score to beat.

/// The score, the gauges, and whichever the game has of lives, waves, enemies and power-ups.
/// The tips take any room that is left.
void draw_wave_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best,
                   std::span<const Gauge> gauges, std::span<const Tip> tips);

/// For a game with a director and a score_chain: also the chain, the weapon, bombs and the boss.
void draw_stage_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best);

/// The same game's, for one player, in a single bar.
void draw_slim_hud(const Pen& pen, const Rect& bar, const World& world);

}  // namespace starsweep
