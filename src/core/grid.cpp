// Most of the time that a simple grid takes goes to branches that the processor guesses wrong, such
// as whether anything is here. So the work is done in batches that hardly branch.
#include "starsweep/core/grid.hpp"

#include <algorithm>
#include <numeric>

#include "sieve.hpp"
#include "tiling.hpp"

namespace starsweep {
namespace {

// This many boxes are dealt with at a time, so that what is found stays in the cache.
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

template <class Item>
void make_room(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) {
        items.resize(count);
    }
}

}  // namespace

// A slot's page has the slot's own number. A crowded one has further pages, which are full.
struct Grid::Page {
    Sieve sieve;
    std::uint32_t next = 0;
};

// The boxes in one sieve that share a cell with a second.
struct Grid::Find {
    const Sieve* sieve;
    std::uint32_t bits;
    std::uint32_t second;
};

Cells cells_under(const Rect& box, Vec2 cells_per_pixel) {
    return {whole(box.left * cells_per_pixel.x), whole(box.top * cells_per_pixel.y),
            whole(box.right * cells_per_pixel.x), whole(box.bottom * cells_per_pixel.y)};
}

Grid::Grid() = default;
Grid::~Grid() = default;

void Grid::build(Boxes firsts, Size cell) {
    cells_per_pixel_ = {inverse_of(cell.width), inverse_of(cell.height)};
    filed_ = static_cast<std::uint32_t>(firsts.size());
    const Tiling tiling(filed_);

    pages_used_ = tiling.slots();
    make_room(pages_, pages_used_);
    for (Page& page : std::span(pages_).first(pages_used_)) {
        page.sieve.clear();
        page.next = 0;
    }

    for (std::uint32_t first = 0; first < firsts.size();) {
        for (const Cells& cells : cells_of(firsts, first)) {
            tiling.for_each_tile(cells, [&](std::uint32_t slot, Patch patch, Carried carried) {
                if (pages_[slot].sieve.full()) [[unlikely]] {
                    turn_page(slot);
                }
                pages_[slot].sieve.add(first, patch, carried);
            });
            ++first;
        }
    }

    for (Page& page : std::span(pages_).first(pages_used_)) {
        page.sieve.finish();
    }
}

std::span<Pair> Grid::neighbours(Boxes seconds) {
    std::size_t count = 0;
    for (std::uint32_t from = 0; from < seconds.size(); from += batch) {
        const std::span<const Find> finds = search(seconds, from);
        make_room(found_, count + finds.size() * Sieve::capacity);

        for (auto [sieve, bits, second] : finds) {
            do {
                found_[count++] = {sieve->first_of(bits), second};
                bits &= bits - 1;
            } while (bits != 0);
        }
    }
    return in_order(std::span(found_).first(count));
}

// One batch. It is a loop of its own, so that the compiler does all four edges at once.
std::span<const Cells> Grid::cells_of(Boxes boxes, std::uint32_t from) {
    const Boxes some = boxes.subspan(from, std::min<std::size_t>(batch, boxes.size() - from));
    make_room(cells_, batch);
    std::ranges::transform(some, cells_.begin(), [scale = cells_per_pixel_](const Rect& box) {
        return cells_under(box, scale);
    });
    return std::span(cells_).first(some.size());
}

void Grid::turn_page(std::uint32_t slot) {
    make_room(pages_, pages_used_ + 1);
    pages_[pages_used_] = pages_[slot];
    pages_[slot].sieve.clear();
    pages_[slot].next = pages_used_++;
}

// Every search is written down, and one that finds nothing is written over by the next.
std::span<const Grid::Find> Grid::search(Boxes seconds, std::uint32_t from) {
    const Tiling tiling(filed_);
    const Page* pages = pages_.data();
    Find* next = finds_.data();
    Find* end = next + finds_.size();

    std::uint32_t second = from;
    for (const Cells& cells : cells_of(seconds, from)) {
        tiling.for_each_tile(cells, [&](std::uint32_t page, Patch patch, Carried carried) {
            do {
                if (next == end) [[unlikely]] {
                    make_room(finds_, finds_.size() + batch);
                    end = finds_.data() + finds_.size();
                    next = end - batch;
                }
                const std::uint32_t bits = pages[page].sieve.sharing(patch, carried);
                *next = {&pages[page].sieve, bits, second};
                next += bits != 0 ? 1 : 0;
                page = pages[page].next;
            } while (page != 0);
        });
        ++second;
    }
    return {finds_.data(), next};
}

// They come in the order of their seconds, so a counting sort by their firsts is all that is left.
std::span<Pair> Grid::in_order(std::span<const Pair> pairs) {
    places_.assign(filed_, 0);
    for (const Pair pair : pairs) {
        ++places_[pair.first];
    }
    std::exclusive_scan(places_.begin(), places_.end(), places_.begin(), std::uint32_t{0});

    make_room(ordered_, pairs.size());
    for (const Pair pair : pairs) {
        ordered_[places_[pair.first]++] = pair;
    }

    // Where tiles share a slot, two boxes may have met more than once.
    const auto same = [](Pair a, Pair b) {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
    };
    return {ordered_.data(), std::unique(ordered_.data(), ordered_.data() + pairs.size(), same)};
}

}  // namespace starsweep
