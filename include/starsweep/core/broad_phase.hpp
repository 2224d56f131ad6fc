// Finds every colliding pair between two groups of boxes, without testing every pair.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/core/grid.hpp"
#include "starsweep/core/rect.hpp"

namespace starsweep {

/// The double loop: tests every pair, and adds those that collide to `pairs`.
void test_every_pair(Boxes firsts, Boxes seconds, BoxTest collide, std::vector<Pair>& pairs);

/// With only a handful of boxes on a side, building a grid costs more than it saves.
bool worth_a_grid(Boxes firsts, Boxes seconds);

/// The size of the grid's cells for these boxes. Neither group is empty.
Size cell_size(Boxes firsts, Boxes seconds);

/// Gives the same pairs as the double loop, in the same order. It remembers nothing between calls;
/// it is an object only so that its memory is reused.
class BroadPhase {
public:
    /// The answer is valid until the next call.
    std::span<const Pair> find_pairs(Boxes firsts, Boxes seconds, BoxTest collide);

private:
    Grid grid_;

    std::vector<Pair> pairs_;
};

}  // namespace starsweep
