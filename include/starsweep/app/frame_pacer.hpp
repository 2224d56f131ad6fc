// Keeps frames evenly spaced, and notices when the whole process has been away.
#pragma once

#include <chrono>

#include "starsweep/core/step_clock.hpp"

namespace starsweep {

class FramePacer {
public:
    struct Lap {
        Duration elapsed;
        bool stalled;  ///< the machine slept, or the process was stopped
    };

    /// Sleeps until `period` after the last frame was due, and says how long it has really been.
    Lap wait(Duration period);

private:
    std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point last_ = due_;

    // The steady clock stands still while the machine sleeps; this one does not.
    std::chrono::system_clock::time_point last_by_wall_ = std::chrono::system_clock::now();
};

}  // namespace starsweep
