#include "starsweep/game/rules/run_stats.hpp"

#include <algorithm>
#include <cstdint>

namespace starsweep {
namespace {

// Of the hundred marks that a stage can earn.
constexpr int marks_for_kills = 60;
constexpr int marks_for_chain = 25;
constexpr int marks_for_grazes = 15;
constexpr int marks_per_death = 14;

constexpr int full_chain = 100;
constexpr int full_grazes = 60;

// The least for C, B, A and S.
constexpr std::array<int, 4> pass_marks{30, 50, 70, 88};

std::int64_t share(int marks, std::int64_t got, std::int64_t full) {
    return marks * std::min(got, full) / std::max<std::int64_t>(full, 1);
}

}  // namespace

RunStats operator+(const RunStats& a, const RunStats& b) {
    return {a.enemies + b.enemies, a.kills + b.kills, std::max(a.best_chain, b.best_chain),
            a.grazes + b.grazes, a.deaths + b.deaths};
}

Rank rank_of(const RunStats& stats, int stages) {
    const std::int64_t marks = share(marks_for_kills, stats.kills, stats.enemies) +
                               share(marks_for_chain, stats.best_chain, full_chain) +
                               share(marks_for_grazes, stats.grazes, full_grazes * stages) -
                               marks_per_death * stats.deaths / stages;
    return static_cast<Rank>(std::ranges::upper_bound(pass_marks, marks) - pass_marks.begin());
}

}  // namespace starsweep
