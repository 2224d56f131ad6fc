// Puts an enemy together with its parts and its aura, and takes it apart again.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

class World;

/// Call it once for each enemy that has been spawned.
void equip(World& world, Enemy& enemy);

void attach(World& world, Enemy& owner, std::span<const Part> parts);

/// The living parts of an enemy, armour included.
std::vector<Enemy*> parts_of(World& world, const Enemy& owner);

/// Larger than what exploded.
Blast blast_for(const EnemyKind& kind, std::int64_t points);

/// Destroys a part, for no points.
void blow_off(World& world, Enemy& part);

}  // namespace starsweep
