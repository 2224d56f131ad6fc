// Curves for animation. Each takes any number, and moves as it goes from 0 to 1.
#pragma once

#include <algorithm>

namespace starsweep {

/// 0 at or before `from`, 1 at or after `to`, and even in between.
constexpr float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Starts fast and comes gently to rest.
constexpr float ease_out(float progress) {
    const float left = 1 - ramp(progress, 0, 1);
    return 1 - left * left * left;
}

/// Starts and ends gently.
constexpr float ease_both(float progress) {
    const float part = ramp(progress, 0, 1);
    return part * part * (3 - 2 * part);
}

}  // namespace starsweep
