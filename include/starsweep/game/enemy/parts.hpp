// Puts an enemy together with its parts and its aura, and takes it apart again.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

void add_aura_and_parts(World& world, Enemy& enemy);

/// Spawns an enemy with all that its kind carries.
template <class Class = Enemy, class... Arguments>
Class& spawn_whole(World& world, Arguments&&... arguments) {
    Class& enemy = world.spawn<Class>(std::forward<Arguments>(arguments)...);
    add_aura_and_parts(world, enemy);
    return enemy;
}

void attach(World& world, Enemy& owner, std::span<const Part> parts);

/// Armour is a part that cannot be broken, and passes each hit on to its owner.
bool is_armour(const Enemy& enemy);

/// The living parts of an enemy, armour included.
std::vector<Enemy*> parts_of(World& world, const Enemy& owner);

/// Larger than what exploded.
Blast blast_for(const EnemyKind& kind, std::int64_t points);

/// Destroys a part, for no points.
void blow_off(World& world, Enemy& part);

}  // namespace starsweep
