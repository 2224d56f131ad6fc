#include "starsweep/core/step_clock.hpp"

#include <algorithm>

namespace starsweep {
namespace {

constexpr std::int64_t one_tick = 1'000'000'000;

}  // namespace

Ticks StepClock::advance(Duration elapsed) {
    const Duration counted = std::clamp(elapsed, Duration::zero(), longest_frame);
    unspent_ += counted.count() * ticks_per_second;

    const Ticks due = unspent_ / one_tick;
    unspent_ %= one_tick;
    return due;
}

float StepClock::fraction() const {
    return static_cast<float>(unspent_) / static_cast<float>(one_tick);
}

}  // namespace starsweep
