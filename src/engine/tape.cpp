#include "starsweep/engine/tape.hpp"

#include <algorithm>

namespace starsweep {

void Tape::forget_from(Ticks tick) {
    while (!changes_.empty() && changes_.back().tick >= tick) {
        changes_.pop_back();
    }
}

void Tape::record(Ticks tick, const Input& input) {
    forget_from(tick);

    if (input != (changes_.empty() ? Input{} : changes_.back().input)) {
        changes_.push_back({tick, input});
    }
}

Input Tape::at(Ticks tick) const {
    const auto later = std::ranges::upper_bound(changes_, tick, {}, &Change::tick);
    return later == changes_.begin() ? Input{} : std::prev(later)->input;
}

}  // namespace starsweep
