// Finds every colliding pair between two groups of boxes, without testing every pair.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/core/grid.hpp"
#include "starsweep/core/rect.hpp"

namespace starsweep {

/// The places of two colliding boxes in their groups.
struct Pair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const Pair&) const = default;
};

using Boxes = std::span<const Rect>;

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
    // The seconds in one sieve that share a cell with a first.
    struct Neighbours {
        const Sieve* sieve;
        std::uint64_t bits;
        std::uint32_t first;
    };

    std::span<Neighbours> gather(std::span<const Cells> areas, std::uint32_t from);
    static Pair* test(std::span<Neighbours> near, Boxes firsts, Boxes seconds, BoxTest collide,
                      Pair* next);

    Grid grid_;
    std::vector<Neighbours> near_;
    std::vector<Pair> pairs_;
};

}  // namespace starsweep
