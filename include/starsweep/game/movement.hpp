// How a ship answers its player's steering.
#pragma once

#include "starsweep/engine/input.hpp"

namespace starsweep {

struct Movement {
    float speed = 0;  ///< the same in every direction

    /// One tick's step for a ship whose centre is here. Keys come before the stick, and the stick
    /// before the pointer.
    Vec2 step(Vec2 centre, const Keys& keys, const Steering& steering) const;
};

/// The nearest position at which a box of this size is wholly inside the field.
Vec2 kept_inside(Size field, Vec2 position, Size size);

}  // namespace starsweep
