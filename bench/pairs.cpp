// pairs/CONTENDER/SCENE/COUNT: finding the colliding pairs between COUNT enemies and COUNT lasers.
#include <algorithm>

#include <fmt/core.h>

#include "starsweep/core/broad_phase.hpp"

#include "benchmarks.hpp"
#include "scenes.hpp"

namespace starsweep {
namespace {

// The double loop is too slow to check, or to time, a scene any larger.
constexpr int largest_nested = 10'000;

// Checks the pairs of the first few enemies against the double loop.
bool right(std::span<const Pair> found, const Boxset& boxes) {
    const std::size_t checked = std::min<std::size_t>(boxes.enemies.size(), 1000);
    std::vector<Pair> expected;
    test_every_pair(Boxes(boxes.enemies).first(checked), boxes.lasers, intersects, expected);

    const auto end = std::ranges::lower_bound(found, checked, {}, &Pair::first);
    return std::ranges::equal(std::span(found.begin(), end), expected);
}

template <class Find>
void time_pairs(benchmark::State& state, const std::vector<Boxset>& ticks, Find find) {
    if (!right(find(ticks[0]), ticks[0])) {
        return fail(state, "wrong pairs");
    }

    std::size_t tick = 0;
    std::size_t pairs = 0;
    for ([[maybe_unused]] auto iteration : state) {
        pairs += find(ticks[tick++ % ticks.size()]).size();
    }
    state.counters["pairs"] = {static_cast<double>(pairs), benchmark::Counter::kAvgIterations};
}

void ours(benchmark::State& state, std::string_view scene, int count, std::uint64_t seed) {
    BroadPhase broad_phase;
    time_pairs(state, make_scene(scene, count, seed), [&](const Boxset& boxes) {
        return broad_phase.find_pairs(boxes.enemies, boxes.lasers, intersects);
    });
}

void nested(benchmark::State& state, std::string_view scene, int count, std::uint64_t seed) {
    std::vector<Pair> pairs;
    time_pairs(state, make_scene(scene, count, seed), [&](const Boxset& boxes) {
        pairs.clear();
        test_every_pair(boxes.enemies, boxes.lasers, intersects, pairs);
        return std::span<const Pair>(pairs);
    });
}

}  // namespace

void register_pairs(std::uint64_t seed) {
    for (const std::string_view scene : scene_names) {
        for (const int count : {100, 1000, 10'000, 100'000}) {
            const auto add = [&](std::string_view contender, auto time) {
                const std::string name = fmt::format("pairs/{}/{}/{}", contender, scene, count);
                benchmark::RegisterBenchmark(name.c_str(), time, scene, count, seed)
                    ->Unit(benchmark::kMicrosecond);
            };

            if (scene != "one_screen" || count <= 1000) {
                add("starsweep", ours);
                if (count <= largest_nested) {
                    add("nested", nested);
                }
            }
        }
    }
}

}  // namespace starsweep
