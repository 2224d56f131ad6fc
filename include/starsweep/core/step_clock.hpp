// Turns the uneven time between frames into whole ticks of the simulation.
#pragma once

#include <chrono>

#include "starsweep/core/ticks.hpp"

namespace starsweep {

using Duration = std::chrono::nanoseconds;

class StepClock {
public:
    /// The most time that one frame makes up for. The rest of a stall is dropped, so that the
    /// game never lurches ahead of the player.
    static constexpr Duration longest_frame = std::chrono::milliseconds(67);

    /// Lets `elapsed` real time pass, and returns how many ticks are now due.
    Ticks advance(Duration elapsed);

    /// How much of the next tick has already passed, from 0 to 1.
    float fraction() const;

private:
    // Time not yet spent, in billionths of a tick. Whole numbers never drift.
    std::int64_t unspent_ = 0;
};

}  // namespace starsweep
