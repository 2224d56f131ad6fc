// Most of the time that a simple grid takes goes to branches that the processor guesses wrong: is
// this cell empty, does this pair collide? So the work is done in batches that hardly branch.
#include "starsweep/core/broad_phase.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <utility>

namespace starsweep {
namespace {

constexpr std::size_t handful = 4;

// A box this many times the usual size waits for a coarser grid, lest it widen every search.
constexpr float oversized = 2;

// Candidates are tested whenever there are this many, while they are still in the cache.
constexpr std::size_t batch = 1024;

// The median width and height of a few boxes, spread evenly through `count`.
template <class BoxAt>
Size usual_size(std::size_t count, BoxAt box_at) {
    constexpr std::size_t samples = 7;
    std::array<float, samples> widths{};
    std::array<float, samples> heights{};
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Rect box = box_at(sample * count / samples);
        widths[sample] = box.width();
        heights[sample] = box.height();
    }

    std::ranges::sort(widths);
    std::ranges::sort(heights);
    return {widths[samples / 2], heights[samples / 2]};
}

// Pairs come in the order of their firsts. This orders the seconds that share one.
void order_seconds(std::span<Pair> pairs) {
    for (auto at = std::is_sorted_until(pairs.begin(), pairs.end()); at != pairs.end();
         at = std::is_sorted_until(at, pairs.end())) {
        auto begin = at - 1;
        while (begin != pairs.begin() && (begin - 1)->first == at->first) {
            --begin;
        }
        while (at != pairs.end() && at->first == begin->first) {
            ++at;
        }
        std::ranges::sort(begin, at, {}, &Pair::second);
    }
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

std::span<const Pair> BroadPhase::find_pairs(Boxes firsts, Boxes seconds, BoxTest collide) {
    pairs_.clear();
    if (!worth_a_grid(firsts, seconds)) {
        test_every_pair(firsts, seconds, collide, pairs_);
        return pairs_;
    }

    // Most scenes need one grid. Boxes too big for it go into the next, and so on.
    for (Indices unfiled = list_all(seconds); !unfiled.empty();) {
        const auto found_before = std::ssize(pairs_);
        unfiled = file_usual_boxes(firsts, seconds, unfiled);
        search_grid(firsts, seconds, collide);
        std::inplace_merge(pairs_.begin(), pairs_.begin() + found_before, pairs_.end());
    }
    return pairs_;
}

Size BroadPhase::cell_size(Boxes firsts, Boxes seconds) {
    file_usual_boxes(firsts, seconds, list_all(seconds));
    return grid_.cell();
}

BroadPhase::Indices BroadPhase::list_all(Boxes boxes) {
    indices_.resize(boxes.size());
    std::iota(indices_.begin(), indices_.end(), 0);
    return indices_;
}

// Builds the grid, and returns the boxes that were too big for it.
BroadPhase::Indices BroadPhase::file_usual_boxes(Boxes firsts, Boxes seconds, Indices unfiled) {
    const Size search = usual_size(firsts.size(), [&](std::size_t at) { return firsts[at]; });
    const Size usual =
        usual_size(unfiled.size(), [&](std::size_t at) { return seconds[unfiled[at]]; });
    const Size limit =
        Size{std::max(usual.width, search.width), std::max(usual.height, search.height)} *
        oversized;

    const auto too_big = std::partition(unfiled.begin(), unfiled.end(), [&](std::uint32_t index) {
        return seconds[index].width() <= limit.width && seconds[index].height() <= limit.height;
    });
    grid_.build(seconds, {unfiled.begin(), too_big}, search);
    return {too_big, unfiled.end()};
}

void BroadPhase::search_grid(Boxes firsts, Boxes seconds, BoxTest collide) {
    const std::size_t room = std::max(near_firsts_.size(), batch + grid_.filed().size());
    near_firsts_.resize(room);
    near_seconds_.resize(room);

    std::size_t count = 0;
    for (std::uint32_t first = 0; first < firsts.size(); ++first) {
        grid_.for_each_run_near(firsts[first], [&](std::size_t begin, std::size_t end) {
            // Copy a whole block however short the run, and then keep only as many as it has.
            std::size_t done = 0;
            do {
                std::fill_n(&near_firsts_[count + done], Grid::overrun, first);
                std::memcpy(&near_seconds_[count + done], &grid_.filed()[begin + done],
                            Grid::overrun * sizeof first);
                done += Grid::overrun;
            } while (begin + done < end);
            count += end - begin;
        });

        if (count >= batch || first + 1 == firsts.size()) {
            test_candidates(std::exchange(count, 0), firsts, seconds, collide);
        }
    }
}

void BroadPhase::test_candidates(std::size_t count, Boxes firsts, Boxes seconds, BoxTest collide) {
    const std::size_t before = pairs_.size();
    pairs_.resize(before + count);

    // Every candidate is written down, and one that misses is written over by the next.
    Pair* next = pairs_.data() + before;
    for (std::size_t index = 0; index < count; ++index) {
        *next = {near_firsts_[index], near_seconds_[index]};
        next += collide(firsts[next->first], seconds[next->second]) ? 1 : 0;
    }

    order_seconds({pairs_.data() + before, next});
    pairs_.resize(static_cast<std::size_t>(next - pairs_.data()));
}

}  // namespace starsweep
