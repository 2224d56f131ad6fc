// A timer that counts ticks down to zero: a gun's reload, a shield's life.
#pragma once

#include "starsweep/core/ticks.hpp"

namespace starsweep {

/// A new cooldown is ready.
class Cooldown {
public:
    void start(Ticks duration);

    /// Lets one tick pass.
    void tick();

    bool ready() const;
    Ticks remaining() const { return remaining_; }

private:
    Ticks remaining_ = 0;
};

}  // namespace starsweep
