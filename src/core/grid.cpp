#include "starsweep/core/grid.hpp"

#include <cmath>

namespace starsweep {
namespace {

constexpr std::size_t boxes_per_slot = 32;

int whole(float cells) {
    constexpr float farthest = 5e8F;
    const float not_too_low = cells > -farthest ? cells : -farthest;
    return static_cast<int>(not_too_low < farthest ? not_too_low : farthest);
}

float cells_per_pixel(float cell_length) {
    return 1 / std::clamp(cell_length, 1e-3F, 1e30F);
}

}  // namespace

void Grid::build(std::span<const Rect> boxes, Size cell) {
    cells_per_pixel_ = {cells_per_pixel(cell.width), cells_per_pixel(cell.height)};
    const std::uint32_t slots =
        std::bit_ceil(static_cast<std::uint32_t>(boxes.size() / boxes_per_slot + 1));

    // A row about as long as the table's square root lets a square of tiles fit it. Being odd, it
    // spreads a tall column of tiles over every slot.
    const Tiling tiling{slots, static_cast<std::uint32_t>(std::sqrt(slots)) | 1};
    tiling_ = tiling;

    pages_used_ = 0;
    last_pages_.resize(slots);
    for (std::uint32_t slot = 0; slot < slots; ++slot) {
        add_page(slot);
    }

    std::uint32_t box = 0;
    for (const Cells& covered : cells_of(boxes)) {
        tiling.for_each_tile(covered, [&](std::uint32_t slot, const Cells& cells) {
            Page& page = pages_[last_pages_[slot]];
            page.sieve.add(box, cells);
            if (page.sieve.full()) [[unlikely]] {
                page.next = pages_used_;
                add_page(slot);
            }
        });
        ++box;
    }

    for (Page& page : std::span(pages_).first(pages_used_)) {
        page.sieve.finish();
    }
}

// A loop of its own, so that the compiler does all four edges at once.
std::span<const Cells> Grid::cells_of(std::span<const Rect> boxes) {
    cells_.resize(std::max(cells_.size(), boxes.size()));
    std::ranges::transform(boxes, cells_.begin(), [scale = cells_per_pixel_](const Rect& box) {
        return Cells{whole(box.left * scale.x), whole(box.top * scale.y),
                     whole(box.right * scale.x), whole(box.bottom * scale.y)};
    });
    return std::span(cells_).first(boxes.size());
}

void Grid::add_page(std::uint32_t slot) {
    if (pages_used_ == pages_.size()) {
        pages_.emplace_back();
    }
    pages_[pages_used_].next = 0;
    pages_[pages_used_].sieve.clear();
    last_pages_[slot] = pages_used_++;
}

}  // namespace starsweep
