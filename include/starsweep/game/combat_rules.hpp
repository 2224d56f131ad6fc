// The rules that every shooting game shares.
#pragma once

#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;

/// Watches for the hero catching a power-up, and grants it.
void add_pickup_rule(World& world);

/// Whether the hero has a shield. If so, it is seen and heard to take the hit.
bool shield_absorbs(World& world, const Hero& hero);

/// Blows a ship up. The next is safe for `safe_time`.
void take_life(World& world, Hero& hero, Ticks safe_time);

/// Ends the game once no player has a ship.
void end_if_out_of_lives(World& world);

}  // namespace starsweep
