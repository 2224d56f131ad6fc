#include "starsweep/game/tally.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {

void Tally::update(World& world) {
    chain_time_.tick();
    if (chain_time_.ready()) {
        break_chain();
    }

    if (world.score() / points_per_ship > ships_earned_) {
        ++ships_earned_;
        world.gain_life();
        world.events().emit(ShipEarned{});
    }
}

void Tally::extend_chain(World& world) {
    const int before = multiplier();
    ++chain_;
    keep_chain();
    figures.best_chain = std::max(figures.best_chain, chain_);

    if (multiplier() > before) {
        world.events().emit(MultiplierRose{});
    }
}

void Tally::keep_chain() {
    chain_time_.start(chain_ > 0 ? chain_time : 0);
}

void Tally::break_chain() {
    chain_ = 0;
    keep_chain();
}

int Tally::multiplier() const {
    return std::min(1 + chain_ / kills_per_multiplier, max_multiplier);
}

}  // namespace starsweep
