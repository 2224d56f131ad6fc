#include "starsweep/core/broad_phase.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace starsweep {
namespace {

constexpr std::size_t handful = 4;

// A box this many times the usual size goes into a coarser grid, lest it widen every search.
constexpr float oversized = 3;

// The median width and height of a few items, spread evenly through the group.
template <class Item, class BoxOf = std::identity>
Size usual_size(std::span<const Item> items, BoxOf box_of = {}) {
    constexpr std::size_t samples = 7;
    std::array<float, samples> widths{};
    std::array<float, samples> heights{};
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Rect& box = std::invoke(box_of, items[sample * items.size() / samples]);
        widths[sample] = box.width();
        heights[sample] = box.height();
    }

    std::ranges::sort(widths);
    std::ranges::sort(heights);
    return {widths[samples / 2], heights[samples / 2]};
}

// A search covers the size of both boxes. Cells as tall as that make it two rows; narrower cells
// waste fewer tests, and cost nothing because a row is read in one run.
Size cell_size(Size first, Size second) {
    constexpr float smallest = 1e-3F;
    constexpr float largest = 1e30F;
    return {std::clamp((first.width + second.width) / 2, smallest, largest),
            std::clamp(first.height + second.height, smallest, largest)};
}

}  // namespace

void test_every_pair(Boxes firsts, Boxes seconds, BoxTest collide, std::vector<Pair>& pairs) {
    for (std::uint32_t first = 0; first < firsts.size(); ++first) {
        for (std::uint32_t second = 0; second < seconds.size(); ++second) {
            if (collide(firsts[first], seconds[second])) {
                pairs.push_back({first, second});
            }
        }
    }
}

bool worth_a_grid(Boxes firsts, Boxes seconds) {
    return std::min(firsts.size(), seconds.size()) > handful;
}

Size cell_size_for(Boxes firsts, Boxes seconds) {
    return cell_size(usual_size(firsts), usual_size(seconds));
}

std::span<const Pair> BroadPhase::find_pairs(Boxes firsts, Boxes seconds, BoxTest collide) {
    pairs_.clear();
    if (!worth_a_grid(firsts, seconds)) {
        test_every_pair(firsts, seconds, collide, pairs_);
        return pairs_;
    }

    const std::span<const Grid> grids = build_grids(firsts, seconds);
    for (std::uint32_t first = 0; first < firsts.size(); ++first) {
        const Rect& box = firsts[first];
        const auto found_before = std::ssize(pairs_);

        for (const Grid& grid : grids) {
            grid.for_each_run_near(box, [&](std::span<const Grid::Entry> run) {
                for (const Grid::Entry& near : run) {
                    if (collide(box, near.box)) {
                        pairs_.push_back({first, near.index});
                    }
                }
            });
        }

        if (std::ssize(pairs_) - found_before > 1) {
            std::ranges::sort(pairs_.begin() + found_before, pairs_.end(), {}, &Pair::second);
        }
    }
    return pairs_;
}

// Most scenes need one grid. Boxes too big for it go into the next, and so on.
std::span<const Grid> BroadPhase::build_grids(Boxes firsts, Boxes seconds) {
    unfiled_.resize(seconds.size());
    for (std::uint32_t index = 0; index < seconds.size(); ++index) {
        unfiled_[index] = {seconds[index], index};
    }

    const Size usual_first = usual_size(firsts);
    std::span<Grid::Entry> rest = unfiled_;
    std::size_t built = 0;
    while (!rest.empty()) {
        const Size usual = usual_size<Grid::Entry>(rest, &Grid::Entry::box);
        const auto too_big = std::partition(rest.begin(), rest.end(), [&](const auto& entry) {
            return entry.box.width() <= std::max(usual.width, usual_first.width) * oversized &&
                   entry.box.height() <= std::max(usual.height, usual_first.height) * oversized;
        });

        grids_.resize(std::max(grids_.size(), built + 1));
        grids_[built++].build({rest.begin(), too_big}, cell_size(usual_first, usual));
        rest = {too_big, rest.end()};
    }
    return {grids_.data(), built};
}

}  // namespace starsweep
