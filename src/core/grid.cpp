// Most of the time that a simple grid takes goes to branches that the processor guesses wrong, such
// as whether anything is here. So the work is done in batches that hardly branch.
#include "starsweep/core/grid.hpp"

#include <cmath>

namespace starsweep {
namespace {

constexpr std::size_t boxes_per_slot = 32;

// This many boxes are looked up at a time, so that what is found stays in the cache.
constexpr std::uint32_t batch = 128;

// Drops the fraction. No number is too large for it.
int whole(float cells) {
    constexpr float farthest = 5e8F;
    const float not_too_low = cells > -farthest ? cells : -farthest;
    return static_cast<int>(not_too_low < farthest ? not_too_low : farthest);
}

float inverse_of(float cell_length) {
    return 1 / std::clamp(cell_length, 1e-3F, 1e30F);
}

}  // namespace

Cells cells_under(const Rect& box, Vec2 cells_per_pixel) {
    return {whole(box.left * cells_per_pixel.x), whole(box.top * cells_per_pixel.y),
            whole(box.right * cells_per_pixel.x), whole(box.bottom * cells_per_pixel.y)};
}

void Grid::build(Boxes seconds, Size cell) {
    cells_per_pixel_ = {inverse_of(cell.width), inverse_of(cell.height)};
    const std::uint32_t slots =
        std::bit_ceil(static_cast<std::uint32_t>(seconds.size() / boxes_per_slot + 1));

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
    for (const Cells& covered : cells_of(seconds)) {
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

std::span<Pair> Grid::neighbours(Boxes firsts) {
    std::size_t found = 0;
    for (std::uint32_t from = 0; from < firsts.size(); from += batch) {
        const std::span<Find> finds = search(firsts, from);
        pairs_.resize(std::max(pairs_.size(), found + finds.size() * Sieve::capacity));

        // One loop over every bit of every find.
        for (auto find = finds.begin(); find != finds.end();) {
            pairs_[found++] = {find->first, find->sieve->first_of(find->bits)};
            find->bits &= find->bits - 1;
            find += find->bits == 0 ? 1 : 0;
        }
    }
    return std::span(pairs_).first(found);
}

// A loop of its own, so that the compiler does all four edges at once.
std::span<const Cells> Grid::cells_of(Boxes boxes) {
    cells_.resize(std::max(cells_.size(), boxes.size()));
    std::ranges::transform(boxes, cells_.begin(), [scale = cells_per_pixel_](const Rect& box) {
        return cells_under(box, scale);
    });
    return std::span(cells_).first(boxes.size());
}

// Every search is written down, and one that finds nothing is written over by the next.
std::span<Grid::Find> Grid::search(Boxes firsts, std::uint32_t from) {
    const Boxes some = firsts.subspan(from, std::min<std::size_t>(batch, firsts.size() - from));
    Find* next = finds_.data();
    Find* end = next + finds_.size();

    std::uint32_t first = from;
    for (const Cells& area : cells_of(some)) {
        tiling_.for_each_tile(area, [&](std::uint32_t page, const Cells& cells) {
            do {
                if (next == end) [[unlikely]] {
                    finds_.resize(finds_.size() + batch);
                    end = finds_.data() + finds_.size();
                    next = end - batch;
                }
                const std::uint64_t bits = pages_[page].sieve.sharing(cells);
                *next = {&pages_[page].sieve, bits, first};
                next += bits != 0 ? 1 : 0;
                page = pages_[page].next;
            } while (page != 0);
        });
        ++first;
    }
    return {finds_.data(), next};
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
