#include "starsweep/core/grid.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace starsweep {
namespace {

constexpr std::uint32_t slots_per_box = 2;

// Widths are rounded, so the true width of a box may be a hair more than it seems.
constexpr float rounding_margin = 1.0001F;

}  // namespace

void Grid::build(std::span<const Entry> entries, Size cell) {
    cells_per_pixel_ = {1 / cell.width, 1 / cell.height};
    slots_ = std::bit_ceil(static_cast<std::uint32_t>(entries.size()) * slots_per_box);

    // The longest odd row that lets a square of cells fit the table. Being odd, it spreads a tall
    // column of cells over every slot.
    row_length_ = (static_cast<std::uint32_t>(std::sqrt(slots_)) - 1) | 1;

    // A counting sort: count each slot's boxes, add the counts up, and deal the boxes out.
    starts_.assign(slots_ + 1, 0);
    Size largest;
    for (const Entry& entry : entries) {
        ++starts_[slot_of(cell_at(entry.box.top_left()))];
        largest.width = std::max(largest.width, entry.box.width());
        largest.height = std::max(largest.height, entry.box.height());
    }
    largest_ = largest * rounding_margin;

    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    entries_.resize(entries.size());
    for (const Entry& entry : entries) {
        entries_[--starts_[slot_of(cell_at(entry.box.top_left()))]] = entry;
    }
}

}  // namespace starsweep
