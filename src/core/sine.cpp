#include "starsweep/core/sine.hpp"

#include <cmath>
#include <numbers>

namespace starsweep {

float sine(float turns) {
    // The series is accurate only near zero, so fold the angle to within a quarter turn of it.
    float folded = turns - std::round(turns);
    if (std::abs(folded) > 0.25F) {
        folded = std::copysign(0.5F, folded) - folded;
    }

    const float x = folded * 2 * std::numbers::pi_v<float>;
    const float square = x * x;
    return x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
}

}  // namespace starsweep
