// Most of the time that a simple grid takes goes to branches that the processor guesses wrong: is
// anything here, does this pair collide? So the work is done in batches that hardly branch.
#include "starsweep/core/broad_phase.hpp"

#include <algorithm>

namespace starsweep {
namespace {

constexpr std::size_t handful = 4;

// This many boxes are looked up and then tested, while what was found is still in the cache.
constexpr std::uint32_t batch = 128;

// A tile is this many times a usual box of each side together. In larger ones fewer boxes straddle
// two, but the cells are coarser and let more misses through.
constexpr float tile_reach = 12;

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

// Pairs come in the order of their firsts. But one that straddles tiles meets its seconds out of
// order, and some of them twice. Returns the new end.
Pair* put_in_order(Pair* begin, Pair* end) {
    const auto key = [](Pair pair) { return std::uint64_t{pair.first} << 32 | pair.second; };
    const auto misplaced = [key](Pair before, Pair after) { return key(before) >= key(after); };

    bool repeats = false;
    for (Pair* at = begin; (at = std::adjacent_find(at, end, misplaced)) != end;) {
        Pair* run = at;
        while (run != begin && run[-1].first == at->first) {
            --run;
        }
        at = std::find_if(at, end, [run](Pair pair) { return pair.first != run->first; });
        std::ranges::sort(run, at, {}, &Pair::second);
        repeats = true;
    }
    return repeats ? std::unique(begin, end, [key](Pair a, Pair b) { return key(a) == key(b); })
                   : end;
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
           (tile_reach / Sieve::side);
}

std::span<const Pair> BroadPhase::find_pairs(Boxes firsts, Boxes seconds, BoxTest collide) {
    if (!worth_a_grid(firsts, seconds)) {
        pairs_.clear();
        test_every_pair(firsts, seconds, collide, pairs_);
        return pairs_;
    }

    grid_.build(seconds, cell_size(firsts, seconds));

    const std::span<const Cells> areas = grid_.cells_of(firsts);

    std::size_t found = 0;
    for (std::uint32_t from = 0; from < firsts.size(); from += batch) {
        const std::span<Neighbours> near = gather(areas, from);
        pairs_.resize(std::max(pairs_.size(), found + near.size() * Sieve::capacity));

        Pair* begin = pairs_.data() + found;
        found += static_cast<std::size_t>(
            put_in_order(begin, test(near, firsts, seconds, collide, begin)) - begin);
    }
    return std::span(pairs_).first(found);
}

// Every search is written down, and one that finds nothing is written over by the next.
std::span<BroadPhase::Neighbours> BroadPhase::gather(std::span<const Cells> areas,
                                                     std::uint32_t from) {
    const auto to = static_cast<std::uint32_t>(std::min<std::size_t>(from + batch, areas.size()));
    Neighbours* next = near_.data();
    Neighbours* end = next + near_.size();

    for (std::uint32_t first = from; first < to; ++first) {
        grid_.search(areas[first], [&](const Sieve& sieve, std::uint64_t bits) {
            if (next == end) [[unlikely]] {
                near_.resize(near_.size() + batch);
                end = near_.data() + near_.size();
                next = end - batch;
            }
            *next = {&sieve, bits, first};
            next += bits != 0 ? 1 : 0;
        });
    }
    return {near_.data(), next};
}

// One loop over every bit of every search. A pair that misses is written over by the next.
Pair* BroadPhase::test(std::span<Neighbours> near, Boxes firsts, Boxes seconds, BoxTest collide,
                       Pair* next) {
    for (Neighbours* at = near.data(); at != near.data() + near.size();) {
        const Pair pair{at->first, at->sieve->first_of(at->bits)};
        at->bits &= at->bits - 1;
        at += at->bits == 0 ? 1 : 0;

        *next = pair;
        next += collide(firsts[pair.first], seconds[pair.second]) ? 1 : 0;
    }
    return next;
}

}  // namespace starsweep
