// The HUD's cards for what a player has: ships, bombs, power and power-ups.
// For one player, a card each.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

void draw_lives_card(const Pen& pen, const Rect& area, const World& world);
void draw_bombs_card(const Pen& pen, const Rect& area, const World& world);
void draw_weapon_card(const Pen& pen, const Rect& area, const World& world);
void draw_powers_card(const Pen& pen, const Rect& area, const World& world);

/// The same with no card, as small as can be read.
void draw_holdings(const Pen& pen, const Rect& area, const World& world);

/// For two, all that one of them has on a single card.
void draw_player_card(const Pen& pen, const Rect& area, const World& world, std::size_t player);

}  // namespace starsweep
