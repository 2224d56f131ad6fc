// Sorts boxes into cells, so that those near a place are found without looking at the rest.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/core/rect.hpp"
#include "starsweep/core/sieve.hpp"
#include "starsweep/core/tiling.hpp"

namespace starsweep {

/// The places of two boxes in their groups.
struct Pair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const Pair&) const = default;
};

using Boxes = std::span<const Rect>;

/// The cells that a box covers, when that many fit in a pixel each way.
Cells cells_under(const Rect& box, Vec2 cells_per_pixel);

/// Each box is filed in the sieve of every tile that it touches.
class Grid {
public:
    /// Forgets the old boxes and files these, in cells of that size.
    void build(Boxes seconds, Size cell);

    /// Pairs each first with the filed boxes that share a cell with it, in the order of the firsts.
    /// Every pair that meets is there, perhaps more than once. It is valid until the next call.
    std::span<Pair> neighbours(Boxes firsts);

private:
    // A slot's first page has the slot's own number. A crowded one goes on in further pages.
    struct Page {
        std::uint32_t next = 0;
        Sieve sieve;
    };

    // The boxes in one sieve that share a cell with a first.
    struct Find {
        const Sieve* sieve;
        std::uint64_t bits;
        std::uint32_t first;
    };

    std::span<const Cells> cells_of(Boxes boxes);
    std::span<Find> search(Boxes firsts, std::uint32_t from);
    void add_page(std::uint32_t slot);

    Vec2 cells_per_pixel_;
    Tiling tiling_;
    std::uint32_t pages_used_ = 0;
    std::vector<std::uint32_t> last_pages_;  // of each slot

    // These never shrink, so that their memory is reused.
    std::vector<Page> pages_;
    std::vector<Cells> cells_;
    std::vector<Find> finds_;
    std::vector<Pair> pairs_;
};

}  // namespace starsweep
