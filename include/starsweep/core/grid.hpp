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

namespace starsweep {

/// The plane is cut into cells, and the cells are grouped into square tiles. Each box is filed in
/// the sieve of every tile that it touches. Tiles are numbered row after row and the numbers wrap
/// around a small table, so the grid has no edge: a distant box costs no more than a near one.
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
        for_each_tile(area, [&](std::uint32_t slot, const Cells& cells) {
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

    static constexpr int last_cell = Sieve::side - 1;
    static constexpr int tile_shift = std::countr_zero(unsigned{Sieve::side});

    // Calls `visit(slot, cells)` for each tile that the box touches, with its cells in that tile.
    template <class Visit>
    void for_each_tile(const Cells& all, Visit visit) const {
        if (((all.left ^ all.right) | (all.top ^ all.bottom)) >> tile_shift == 0) [[likely]] {
            visit(slot_of(all.left >> tile_shift, all.top >> tile_shift),
                  Cells{all.left & last_cell, all.top & last_cell, all.right & last_cell,
                        all.bottom & last_cell});
        } else {
            for_each_of_several_tiles(all, visit);
        }
    }

    template <class Visit>
    void for_each_of_several_tiles(const Cells& all, Visit visit) const {
        const Cells tiles{all.left >> tile_shift, all.top >> tile_shift, all.right >> tile_shift,
                          all.bottom >> tile_shift};

        // So large a box would wrap around onto itself, and is simply everywhere.
        if (std::int64_t{tiles.right - tiles.left} * (tiles.bottom - tiles.top) > slots_ ||
            tiles.right - tiles.left + tiles.bottom - tiles.top > std::int64_t{slots_} + 2) {
            for (std::uint32_t slot = 0; slot < slots_; ++slot) {
                visit(slot, Cells{0, 0, last_cell, last_cell});
            }
            return;
        }

        for (int row = tiles.top; row <= tiles.bottom; ++row) {
            for (int column = tiles.left; column <= tiles.right; ++column) {
                const int x = column << tile_shift;
                const int y = row << tile_shift;
                visit(
                    slot_of(column, row),
                    Cells{std::max(all.left - x, 0), std::max(all.top - y, 0),
                          std::min(all.right - x, last_cell), std::min(all.bottom - y, last_cell)});
            }
        }
    }

    // Unsigned, so that the arithmetic wraps around as the table does.
    std::uint32_t slot_of(int column, int row) const {
        return (static_cast<std::uint32_t>(row) * row_length_ +
                static_cast<std::uint32_t>(column)) &
               (slots_ - 1);
    }

    void add_page(std::uint32_t slot);

    Vec2 cells_per_pixel_;
    std::vector<Cells> cells_;
    std::uint32_t slots_ = 1;
    std::uint32_t row_length_ = 1;

    std::vector<Page> pages_;  // never shrinks, so that its memory is reused
    std::uint32_t pages_used_ = 0;
    std::vector<std::uint32_t> last_pages_;  // of each slot
};

}  // namespace starsweep
