// What an enemy is given as it enters, and keeps for life.
#pragma once

#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

/// A place in a formation, counted from 0 at the top left.
struct Slot {
    int column = 0;
    int row = 0;
};

/// For one that is part of another, or was launched by it.
constexpr Slot no_slot{-1, -1};

struct Origin {
    Slot slot{};
    const PowerUpKind* drop = nullptr;  ///< what it leaves when it is shot down
    EnemyScaling scaling{};
    std::vector<ObjectId> parts{};  ///< every one that it has had, living or not

    void add_to(Checksum& sum) const { sum.add(slot.column, slot.row, drop, scaling, parts); }
};

}  // namespace starsweep
