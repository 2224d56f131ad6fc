// Sorts boxes into cells, so that those near a place are found without looking at the rest.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/core/rect.hpp"

namespace starsweep {

/// The plane is cut into equal cells, and each box is filed under the cell of its top-left corner.
/// Cells are numbered row after row and the numbers wrap around a small table, so the grid has no
/// edge: a distant box costs no more than a near one, and only shares its slot with a few others.
class Grid {
public:
    /// `filed()` has this many spare places at its end, so that a run can be read in whole blocks.
    static constexpr std::uint32_t overrun = 8;

    /// Forgets the old boxes and files the chosen ones, in cells that suit searches of this size.
    void build(std::span<const Rect> boxes, std::span<const std::uint32_t> chosen, Size search);

    /// Calls `visit(begin, end)` with runs of places in `filed()`. Every box that meets `area` is
    /// in exactly one of them, among some that do not.
    template <class Visit>
    void for_each_run_near(const Rect& area, Visit visit) const {
        // A box that meets the area can start as far above and left of it as the largest is big.
        const Cell first = cell_at({area.left - largest_.width, area.top - largest_.height});
        const Cell last = cell_at({area.right, area.bottom});
        const std::uint32_t columns = last.column - first.column + 1;
        const std::uint32_t rows = last.row - first.row + 1;

        if (columns > row_length_ || rows > row_length_) {
            visit(0, starts_[slots_]);  // So large an area would wrap around onto itself.
            return;
        }

        for (std::uint32_t row = 0; row < rows; ++row) {
            const std::uint32_t slot = slot_of({first.column, first.row + row});
            visit(starts_[slot], starts_[std::min(slot + columns, slots_)]);
            if (slot + columns > slots_) {
                visit(0, starts_[slot + columns - slots_]);
            }
        }
    }

    /// The indices of the boxes, cell by cell.
    std::span<const std::uint32_t> filed() const { return filed_; }

    Size cell() const { return {1 / cells_per_pixel_.x, 1 / cells_per_pixel_.y}; }

private:
    // Unsigned, so that the arithmetic on cells wraps around as the table does.
    struct Cell {
        std::uint32_t column;
        std::uint32_t row;
    };

    static std::uint32_t whole_cells(float cells) {
        constexpr float farthest = 1e9F;
        const float within_reach = std::min(std::max(cells, -farthest), farthest);
        return static_cast<std::uint32_t>(static_cast<int>(within_reach));
    }

    Cell cell_at(Vec2 point) const {
        return {whole_cells(point.x * cells_per_pixel_.x),
                whole_cells(point.y * cells_per_pixel_.y)};
    }

    std::uint32_t slot_of(Cell cell) const {
        return (cell.row * row_length_ + cell.column) & (slots_ - 1);
    }

    Vec2 cells_per_pixel_;
    Size largest_;
    std::uint32_t slots_ = 1;
    std::uint32_t row_length_ = 1;
    std::vector<std::uint32_t> homes_;   // the slot of each chosen box
    std::vector<std::uint32_t> starts_;  // where in `filed_` each slot begins
    std::vector<std::uint32_t> filed_;
};

}  // namespace starsweep
