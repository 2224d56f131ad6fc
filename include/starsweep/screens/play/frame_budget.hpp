// Limits the time that one frame spends on ticks, so that a heavy game slows and the window
// answers.
#pragma once

#include <chrono>
#include <utility>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/screens/shell/host.hpp"

namespace starsweep {

/// More than a frame usually lasts, so that a game which can keep up at a lower frame rate does.
constexpr Duration tick_time_per_frame = std::chrono::milliseconds(30);

/// Make one as a frame's ticks begin. It goes by the host's clock, which in a test stands still.
class FrameBudget {
public:
    explicit FrameBudget(const Host& host)
        : host_(host), deadline_(host.now() + tick_time_per_frame) {}

    /// Ask before each tick. The first is always allowed, so the game never stands still.
    bool allows_tick() { return std::exchange(first_, false) || host_.now() < deadline_; }

    /// For a tick that is played without asking.
    void count_tick() { first_ = false; }

private:
    const Host& host_;
    Duration deadline_;
    bool first_ = true;
};

}  // namespace starsweep
