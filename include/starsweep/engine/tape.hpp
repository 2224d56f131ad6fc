// The input of a whole game, kept as the moments at which it changed.
#pragma once

#include <span>
#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/input.hpp"

namespace starsweep {

/// A day: the longest game that a script may describe or `--seconds` ask for.
constexpr Ticks longest_game = seconds(24 * 60 * 60);

class Tape {
public:
    struct Change {
        Ticks tick = 0;
        Input input;

        bool operator==(const Change&) const = default;
    };

    /// Makes this the input from `tick` on, and forgets whatever the tape held from there.
    void record(Ticks tick, const Input& input);

    void forget_from(Ticks tick);

    Input at(Ticks tick) const;
    std::span<const Change> changes() const { return changes_; }

    bool operator==(const Tape&) const = default;

private:
    std::vector<Change> changes_;
};

}  // namespace starsweep
