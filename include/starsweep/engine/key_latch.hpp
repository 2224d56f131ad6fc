// Collects presses and releases between two ticks, so that even the shortest tap is seen.
#pragma once

#include "starsweep/engine/input.hpp"

namespace starsweep {

class KeyLatch {
public:
    void press(Key key);
    void release(Key key);

    /// Down for the next tick, whether or not it is held.
    void tap(Key key);

    /// The keys for the next tick: those held now, and those pressed since the last call.
    Keys take();

private:
    Keys held_;
    Keys tapped_;
};

}  // namespace starsweep
