// The flights of an enemy's parts. Each is gone when its owner is.
#pragma once

#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

class Enemy;
class World;

/// Fixed to its owner, perhaps swinging to and fro or circling it.
struct Mounted {
    ObjectId owner = 0;
    const Part* part = nullptr;
    Vec2 position{};
    Ticks age = 0;

    /// Its place when its owner is there.
    Vec2 place_on(Vec2 owner_centre) const;

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);

    void add_to(Checksum& sum) const { sum.add(owner, part, position, age); }
};

/// A segment of a body: it goes wherever the one in front has been, and closes up any gap.
struct Trailing {
    ObjectId owner = 0;
    const Part* part = nullptr;
    Vec2 position{};
    std::vector<Vec2> crumbs{};  ///< the places still to be passed, the nearest first

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);

    void add_to(Checksum& sum) const { sum.add(owner, part, position, crumbs); }
};

}  // namespace starsweep
