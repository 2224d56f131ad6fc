#include "starsweep/core/broad_phase.hpp"

#include <algorithm>

namespace starsweep {
namespace {

constexpr std::size_t handful = 4;

// A tile is this many times a usual box of each side together. Larger ones have coarser cells, and
// more boxes to look through. Smaller ones are straddled more often, and more of them share a slot.
constexpr float tile_reach = 8;

// The middle width and height of five boxes from all through the group, which no odd one can sway.
Size usual_size(Boxes boxes) {
    const auto middle = [boxes](auto measure) {
        const auto sample = [&](std::size_t fifth) {
            return (boxes[(2 * fifth + 1) * boxes.size() / 10].*measure)();
        };
        const float low = std::max(std::min(sample(0), sample(1)), std::min(sample(2), sample(3)));
        const float high = std::min(std::max(sample(0), sample(1)), std::max(sample(2), sample(3)));
        return std::clamp(sample(4), std::min(low, high), std::max(low, high));
    };
    return {middle(&Rect::width), middle(&Rect::height)};
}

// Moves the pairs that collide to the front, and returns that part.
std::span<Pair> keep_colliding(std::span<Pair> pairs, Boxes firsts, Boxes seconds,
                               BoxTest collide) {
    std::size_t kept = 0;
    for (const Pair pair : pairs) {
        // A miss is written over by the next. An `if` would be a branch that cannot be guessed.
        pairs[kept] = pair;
        kept += collide(firsts[pair.first], seconds[pair.second]) ? 1 : 0;
    }
    return pairs.first(kept);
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

Size cell_size(Boxes firsts, Boxes seconds) {
    const Size first = usual_size(firsts);
    const Size second = usual_size(seconds);
    return Size{first.width + second.width, first.height + second.height} *
           (tile_reach / tile_side);
}

std::span<const Pair> BroadPhase::find_pairs(Boxes firsts, Boxes seconds, BoxTest collide) {
    if (!worth_a_grid(firsts, seconds)) {
        pairs_.clear();
        if (collide == intersects) {
            // Named outright, the usual test is put inside the loop. A call for each pair is slow.
            test_every_pair(firsts, seconds, intersects, pairs_);
        } else {
            test_every_pair(firsts, seconds, collide, pairs_);
        }
        return pairs_;
    }

    grid_.build(firsts, cell_size(firsts, seconds));
    return keep_colliding(grid_.neighbours(seconds), firsts, seconds, collide);
}

}  // namespace starsweep
