#include "starsweep/core/grid.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace starsweep {
namespace {

constexpr std::uint32_t slots_per_box = 3;

// Widths are rounded, so the true width of a box may be a hair more than it seems.
constexpr float rounding_margin = 1.0001F;

float cells_per_pixel(float cell_length) {
    return 1 / std::clamp(cell_length, 1e-3F, 1e30F);
}

}  // namespace

void Grid::build(std::span<const Rect> boxes, std::span<const std::uint32_t> chosen, Size search) {
    Size largest;
    for (const std::uint32_t index : chosen) {
        largest.width = std::max(largest.width, boxes[index].width());
        largest.height = std::max(largest.height, boxes[index].height());
    }
    largest_ = largest * rounding_margin;

    // A search reaches as far as both boxes together. Cells as tall as that make it two rows.
    // Narrower cells waste fewer tests, and cost nothing because a row is read as one run.
    cells_per_pixel_ = {cells_per_pixel((largest_.width + search.width) / 2),
                        cells_per_pixel(largest_.height + search.height)};
    slots_ = std::bit_ceil(static_cast<std::uint32_t>(chosen.size()) * slots_per_box);

    // The longest odd row that lets a square of cells fit the table. Being odd, it spreads a tall
    // column of cells over every slot.
    row_length_ = (static_cast<std::uint32_t>(std::sqrt(slots_)) - 1) | 1;

    // A counting sort: count each slot's boxes, add the counts up, and deal the boxes out.
    homes_.resize(chosen.size());
    starts_.assign(slots_ + 1, 0);
    for (std::size_t place = 0; place < chosen.size(); ++place) {
        homes_[place] = slot_of(cell_at(boxes[chosen[place]].top_left()));
        ++starts_[homes_[place]];
    }

    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    filed_.resize(chosen.size() + overrun);
    for (std::size_t place = chosen.size(); place-- > 0;) {
        filed_[--starts_[homes_[place]]] = chosen[place];
    }
}

}  // namespace starsweep
