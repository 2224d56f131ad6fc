#include "starsweep/engine/canvas.hpp"

#include <cmath>
#include <numbers>

namespace starsweep {

float degrees_from_down(Vec2 facing) {
    constexpr float step = 5;
    return std::round(std::atan2(-facing.x, facing.y) * 180 / std::numbers::pi_v<float> / step) *
           step;
}

}  // namespace starsweep
