// The limit that keeps a shot from passing through its target between two ticks.
#pragma once

#include "starsweep/core/ticks.hpp"

namespace starsweep {

/// Boxes are tested only where they stand at each tick. At this speed two things close by at most
/// 20 pixels a tick, which is less than any shot and target measure together.
constexpr float speed_cap = per_second(1200);

}  // namespace starsweep
