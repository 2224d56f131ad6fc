#include "starsweep/engine/history.hpp"

#include <algorithm>

namespace starsweep {

const WorldState& History::nearest(Ticks tick) const {
    const auto later = std::ranges::upper_bound(copies_, tick, {}, &WorldState::tick);
    return later == copies_.begin() ? *later : *std::prev(later);
}

void History::forget_after(Ticks tick) {
    while (!copies_.empty() && copies_.back().tick > tick) {
        copies_.pop_back();
    }
}

void History::forget_before(Ticks tick) {
    while (copies_.size() > 1 && copies_[1].tick <= tick) {
        copies_.pop_front();
    }
}

void History::thin_out() {
    std::deque<WorldState> kept;
    for (std::size_t index = 0; index < copies_.size(); index += 2) {
        kept.push_back(std::move(copies_[index]));
    }
    copies_ = std::move(kept);
}

void play_until(World& world, const Tape& tape, Ticks tick) {
    while (world.tick() < tick && !world.over()) {
        world.step(tape.at(world.tick()));
    }
}

}  // namespace starsweep
