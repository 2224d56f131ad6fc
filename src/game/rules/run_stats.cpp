#include "starsweep/game/rules/run_stats.hpp"

#include <algorithm>
#include <cstdint>

namespace starsweep {
namespace {

std::int64_t share(int marks, std::int64_t got, std::int64_t full) {
    return marks * std::min(got, full) / std::max<std::int64_t>(full, 1);
}

}  // namespace

RunStats operator+(const RunStats& a, const RunStats& b) {
    return {a.enemies + b.enemies, a.kills + b.kills, std::max(a.best_chain, b.best_chain),
            a.grazes + b.grazes, a.deaths + b.deaths};
}

Rank rank_of(const RunStats& stats, const Marking& marking, int stages) {
    const std::int64_t marks =
        share(marking.for_kills, stats.kills, stats.enemies) +
        share(marking.for_chain, stats.best_chain, marking.full_chain) +
        share(marking.for_grazes, stats.grazes, marking.full_grazes * stages) -
        marking.per_death * stats.deaths / stages;
    return static_cast<Rank>(std::ranges::upper_bound(marking.pass_marks, marks) -
                             marking.pass_marks.begin());
}

}  // namespace starsweep
