// Keeps frames evenly spaced, and notices when the whole process has been away.
#pragma once

#include <chrono>

#include "starsweep/core/step_clock.hpp"

namespace starsweep {

class FramePacer {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// The steady clock stands still while the machine sleeps; the one on the wall does not.
    struct Clocks {
        Time steady = std::chrono::steady_clock::now();
        std::chrono::system_clock::time_point wall = std::chrono::system_clock::now();
    };

    struct Lap {
        Duration elapsed;
        bool stalled;  ///< the machine slept, or the process was stopped
    };

    explicit FramePacer(const Clocks& now) : due_(now.steady), last_(now) {}

    /// Call it as a frame begins. It says how long it has really been since the last did.
    Lap begin_frame(const Clocks& now);

    /// Call it as a frame ends. The next is due `period` after this one was.
    Time end_frame(Duration period, Time now);

private:
    Time due_;
    Clocks last_;
};

}  // namespace starsweep
