#include "starsweep/core/cooldown.hpp"

namespace starsweep {

void Cooldown::start(Ticks duration) {
    remaining_ = duration;
}

void Cooldown::tick() {
    if (remaining_ > 0) {
        --remaining_;
    }
}

bool Cooldown::ready() const {
    return remaining_ <= 0;
}

}  // namespace starsweep
