// pairs/CONTENDER/SCENE/COUNT: finding the colliding pairs between COUNT enemies and COUNT lasers.
#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "starsweep/core/broad_phase.hpp"

#include "benchmarks.hpp"
#include "scenes.hpp"

namespace starsweep {
namespace {

// The double loop is too slow to time on a scene any larger.
constexpr int largest_nested = 10'000;

// The very call that the game makes.
Finder our_finder(const Boxset& /*first_tick*/) {
    return [broad_phase = std::make_shared<BroadPhase>()](const Boxset& boxes) {
        return broad_phase->find_pairs(boxes.enemies, boxes.lasers, intersects);
    };
}

Finder nested_finder(const Boxset& /*first_tick*/) {
    return [pairs = std::vector<Pair>()](const Boxset& boxes) mutable {
        pairs.clear();
        test_every_pair(boxes.enemies, boxes.lasers, intersects, pairs);
        return std::span<const Pair>(pairs);
    };
}

struct Contender {
    std::string_view name;
    Finder (*make)(const Boxset& first_tick);
};

constexpr std::array<Contender, 6> contenders{{
    {"starsweep", our_finder},
    {"nested", nested_finder},
    {"cgal", cgal_finder},
    {"rtree", rtree_finder},
    {"bullet", bullet_finder},
    {"box2d", box2d_finder},
}};

// The whole answer must be ours, and ours must be the double loop's as far as that can be afforded.
bool right(std::span<const Pair> answer, const Boxset& boxes) {
    std::vector<Pair> found(answer.begin(), answer.end());
    std::ranges::sort(found);

    const std::size_t checked = std::min<std::size_t>(
        boxes.enemies.size(), 10'000'000 / std::max<std::size_t>(boxes.lasers.size(), 1));
    std::vector<Pair> expected;
    test_every_pair(Boxes(boxes.enemies).first(checked), boxes.lasers, intersects, expected);

    const auto end = std::ranges::lower_bound(found, checked, {}, &Pair::first);
    return std::ranges::equal(found, our_finder(boxes)(boxes)) &&
           std::ranges::equal(std::span(found.begin(), end), expected);
}

void time_pairs(benchmark::State& state, const Contender& contender,
                const std::vector<Boxset>& ticks) {
    // Time runs forward and back by turns, so that nothing ever jumps.
    const Finder find = contender.make(ticks[0]);
    std::size_t step = 0;
    const auto next = [&]() -> const Boxset& {
        step = step + 1 < 2 * (ticks.size() - 1) ? step + 1 : 0;
        return ticks[step < ticks.size() ? step : 2 * (ticks.size() - 1) - step];
    };

    std::size_t pairs = 0;
    for (int warming = 0; warming < 3; ++warming) {
        find(next());
    }
    for ([[maybe_unused]] auto iteration : state) {
        pairs += find(next()).size();
    }
    state.counters["pairs"] = {static_cast<double>(pairs), benchmark::Counter::kAvgIterations};

    if (const Boxset& last = next(); !right(find(last), last)) {
        fail(state, "wrong pairs");
    }
}

template <class MakeScene>
void add(const Contender& contender, std::string_view scene, int count, MakeScene make) {
    const std::string name = fmt::format("pairs/{}/{}/{}", contender.name, scene, count);
    benchmark::RegisterBenchmark(name.c_str(), [contender, make](benchmark::State& state) {
        time_pairs(state, contender, make());
    })->Unit(benchmark::kMicrosecond);
}

}  // namespace

void register_pairs(std::uint64_t seed) {
    for (const std::string_view scene : scene_names) {
        for (const int count : {10, 100, 1000, 10'000, 100'000}) {
            for (const Contender& contender : contenders) {
                if ((scene != "one_screen" || count <= 1000) &&
                    (contender.name != "nested" || count <= largest_nested)) {
                    add(contender, scene, count, [=] { return make_scene(scene, count, seed); });
                }
            }
        }
    }

    // Boxes come and go in a real fight, which the two lasting trees are not set up for here.
    for (const Contender& contender : std::span(contenders).first(4)) {
        add(contender, "boss", boss_ticks, [seed] { return boss_scene(seed); });
    }
}

}  // namespace starsweep
