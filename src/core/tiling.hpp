// Groups the cells of the plane into square tiles, and gives each tile a slot in a small table.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "sieve.hpp"

namespace starsweep {

/// Tiles are numbered row after row and the numbers wrap around the table, so the plane has no
/// edge: a distant box costs no more than a near one, and only shares its slot with a few others.
class Tiling {
public:
    // A row about as long as the table's square root lets a square of tiles fit it. Being odd, it
    // spreads a tall column of tiles over every slot.
    explicit Tiling(std::uint32_t boxes)
        : slots_(std::bit_ceil(boxes / boxes_per_slot + 1)),
          row_length_(static_cast<std::uint32_t>(std::sqrt(slots_)) | 1) {}

    std::uint32_t slots() const { return slots_; }

    /// Calls `visit(slot, patch, carried)` for each tile that the box touches.
    template <class Visit>
    void for_each_tile(const Cells& box, Visit visit) const {
        const Patch edges = patch_of(box);
        if (((box.left ^ box.right) | (box.top ^ box.bottom)) >> tile_shift == 0) [[likely]] {
            visit(slot_of(box.left >> tile_shift, box.top >> tile_shift), edges, Carried{});
        } else {
            for_each_of({box.left >> tile_shift, box.top >> tile_shift, box.right >> tile_shift,
                         box.bottom >> tile_shift},
                        edges, visit);
        }
    }

private:
    static constexpr std::uint32_t boxes_per_slot = 8;
    static constexpr int tile_shift = std::countr_zero(unsigned{tile_side});

    // Where a box goes on into the next tile, its patch reaches the edge of this one.
    template <class Visit>
    void for_each_of(const Cells& tiles, Patch edges, Visit visit) const {
        const std::int64_t across = tiles.right - tiles.left;
        const std::int64_t down = tiles.bottom - tiles.top;

        if (across + down == 1) [[likely]] {
            visit(slot_of(tiles.left, tiles.top), edges | (across == 1 ? right_byte : bottom_byte),
                  Carried{});
            visit(slot_of(tiles.right, tiles.bottom), edges & ~(across == 1 ? left_byte : top_byte),
                  Carried{across == 1, down == 1});
            return;
        }

        // So large a box would wrap around onto itself, and is simply everywhere.
        if (across * down > slots_ || across + down > slots_ + 2) {
            for (std::uint32_t slot = 0; slot < slots_; ++slot) {
                visit(slot, right_byte | bottom_byte, Carried{slot > 0, slot > 0});
            }
            return;
        }

        for (int row = tiles.top; row <= tiles.bottom; ++row) {
            for (int column = tiles.left; column <= tiles.right; ++column) {
                const Carried carried{column > tiles.left, row > tiles.top};
                const Patch begun =
                    (carried.across ? left_byte : 0) | (carried.down ? top_byte : 0);
                const Patch unfinished = (column < tiles.right ? right_byte : 0) |
                                         (row < tiles.bottom ? bottom_byte : 0);
                visit(slot_of(column, row), (edges & ~begun) | unfinished, carried);
            }
        }
    }

    // Unsigned, so that the arithmetic wraps around as the table does.
    std::uint32_t slot_of(int column, int row) const {
        return (static_cast<std::uint32_t>(row) * row_length_ +
                static_cast<std::uint32_t>(column)) &
               (slots_ - 1);
    }

    std::uint32_t slots_;  // a power of two
    std::uint32_t row_length_;
};

}  // namespace starsweep
