// The path of a formation: it swoops in, then sinks steadily while swaying from side to side.
#pragma once

#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

struct Flight {
    float descent = 0;  ///< the speed of sinking
    float sway = 0;     ///< how far it swings to each side
    Ticks sway_period = seconds(8);
    Ticks arrival = 0;  ///< when it reaches its starting place, having come from above the field

    /// How far a ship of this age is from its starting place.
    Vec2 offset(Ticks age) const;
};

}  // namespace starsweep
