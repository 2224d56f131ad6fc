// The simulation's unit of time, and conversions from everyday units.
#pragma once

#include <cstdint>

namespace starsweep {

/// A moment or a duration, counted in steps of the simulation.
using Ticks = std::int64_t;

constexpr Ticks ticks_per_second = 120;

/// The fewest ticks that last at least this long.
constexpr Ticks milliseconds(std::int64_t count) {
    return (count * ticks_per_second + 999) / 1000;
}

constexpr Ticks seconds(std::int64_t count) {
    return count * ticks_per_second;
}

/// Turns a speed in pixels a second into pixels a tick.
constexpr float per_second(float amount) {
    return amount / ticks_per_second;
}

constexpr double in_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// How far `part` has come toward `whole`: 0 at the start, 1 at the end.
constexpr float fraction_of(Ticks part, Ticks whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

}  // namespace starsweep
