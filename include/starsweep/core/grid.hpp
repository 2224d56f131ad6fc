// Sorts boxes into cells, so that those near a place are found without looking at the rest.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/core/rect.hpp"
#include "starsweep/core/sieve.hpp"
#include "starsweep/core/tiling.hpp"

namespace starsweep {

/// Each box is filed in the sieve of every tile that it touches.
class Grid {
public:
    /// Forgets the old boxes and files these, in cells of that size.
    void build(std::span<const Rect> boxes, Size cell);

    /// The cells that each box covers. The answer is valid until the next call.
    std::span<const Cells> cells_of(std::span<const Rect> boxes);

    /// Calls `visit(sieve, bits)` with boxes that may meet the area. Every box that does meet it is
    /// among them, perhaps more than once.
    template <class Visit>
    void search(const Cells& area, Visit visit) const {
        tiling_.for_each_tile(area, [&](std::uint32_t slot, const Cells& cells) {
            do {
                visit(pages_[slot].sieve, pages_[slot].sieve.sharing(cells));
                slot = pages_[slot].next;
            } while (slot != 0);
        });
    }

private:
    // A slot's first page has the slot's own number. A crowded one goes on in further pages.
    struct Page {
        std::uint32_t next = 0;
        Sieve sieve;
    };

    void add_page(std::uint32_t slot);

    Vec2 cells_per_pixel_;
    std::vector<Cells> cells_;
    Tiling tiling_;

    std::vector<Page> pages_;  // never shrinks, so that its memory is reused
    std::uint32_t pages_used_ = 0;
    std::vector<std::uint32_t> last_pages_;  // of each slot
};

}  // namespace starsweep
