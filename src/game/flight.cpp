#include "starsweep/game/flight.hpp"

#include <algorithm>

#include "starsweep/core/sine.hpp"

namespace starsweep {
namespace {

constexpr Ticks swoop_time = milliseconds(1100);
constexpr float swoop_height = 360;

}  // namespace

Vec2 Flight::offset(Ticks age) const {
    if (age < arrival) {
        const float still_to_go = std::min(fraction_of(arrival - age, swoop_time), 1.0F);
        return {0, -swoop_height * still_to_go * still_to_go};
    }

    const Ticks flown = age - arrival;
    return {sway * sine(fraction_of(flown, sway_period)), descent * static_cast<float>(flown)};
}

}  // namespace starsweep
