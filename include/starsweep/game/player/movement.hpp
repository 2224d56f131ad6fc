// How a ship answers its player's steering.
#pragma once

#include "starsweep/core/checksum.hpp"
#include "starsweep/engine/input.hpp"

namespace starsweep {

/// Where the four arrows point: -1, 0 or 1 on each axis. Opposite arrows cancel.
Vec2 arrow_direction(const Keys& keys);

struct Movement {
    float speed = 0;        ///< the same in every direction
    float focus_speed = 0;  ///< while the focus key is held; with none, that key does nothing
    float margin = 0;       ///< how far its box stays from the edges
    bool only_sideways = false;

    bool focused(const Keys& keys) const { return focus_speed > 0 && keys.has(Key::focus); }

    /// One tick's step for a ship whose centre is here. Keys come before the stick, and the stick
    /// before the pointer.
    Vec2 step(Vec2 centre, const Keys& keys, const Steering& steering) const;

    /// The nearest position at which a box of this size is inside the field.
    Vec2 kept_inside(Size field, Vec2 position, Size size) const;

    void add_to(Checksum& sum) const { sum.add(speed, focus_speed, margin, only_sideways); }
};

}  // namespace starsweep
