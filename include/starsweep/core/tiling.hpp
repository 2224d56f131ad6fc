// Groups the cells of the plane into square tiles, and gives each tile a slot in a small table.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "starsweep/core/sieve.hpp"

namespace starsweep {

/// Tiles are numbered row after row and the numbers wrap around the table, so the plane has no
/// edge: a distant box costs no more than a near one, and only shares its slot with a few others.
struct Tiling {
    std::uint32_t slots = 1;  ///< a power of two
    std::uint32_t row_length = 1;

    static constexpr int last_cell = Sieve::side - 1;
    static constexpr int tile_shift = std::countr_zero(unsigned{Sieve::side});

    /// Calls `visit(slot, cells)` for each tile that the box touches, with its cells in that tile.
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
        if (std::int64_t{tiles.right - tiles.left} * (tiles.bottom - tiles.top) > slots ||
            tiles.right - tiles.left + tiles.bottom - tiles.top > std::int64_t{slots} + 2) {
            for (std::uint32_t slot = 0; slot < slots; ++slot) {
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
        return (static_cast<std::uint32_t>(row) * row_length + static_cast<std::uint32_t>(column)) &
               (slots - 1);
    }
};

}  // namespace starsweep
