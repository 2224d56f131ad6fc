// Going back in time: copies of the world taken now and then, and the way between them.
#pragma once

#include <cstddef>
#include <deque>

#include "starsweep/engine/tape.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

/// Copies of a world's state, in the order of their ticks.
class History {
public:
    void add(const WorldState& state) { copies_.push_back(state); }

    /// The latest copy that is not after `tick`, or else the first. There must be at least one.
    const WorldState& nearest(Ticks tick) const;

    void forget_after(Ticks tick);

    /// Keeps only what is needed to reach `tick` or later.
    void forget_before(Ticks tick);

    /// Forgets every second copy.
    void thin_out();

    std::size_t size() const { return copies_.size(); }

private:
    std::deque<WorldState> copies_;
};

/// Plays the tape until the world reaches `tick`, or its game ends.
void play_until(World& world, const Tape& tape, Ticks tick);

}  // namespace starsweep
