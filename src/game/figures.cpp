#include "starsweep/game/figures.hpp"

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

Figures operator+(const Figures& a, const Figures& b) {
    return {a.enemies + b.enemies, a.kills + b.kills, std::max(a.best_chain, b.best_chain),
            a.grazes + b.grazes, a.deaths + b.deaths};
}

Rank rank_of(const Figures& figures, int stages) {
    const std::int64_t marks = share(marks_for_kills, figures.kills, figures.enemies) +
                               share(marks_for_chain, figures.best_chain, full_chain) +
                               share(marks_for_grazes, figures.grazes, full_grazes * stages) -
                               marks_per_death * figures.deaths / stages;
    return static_cast<Rank>(std::ranges::upper_bound(pass_marks, marks) - pass_marks.begin());
}

}  // namespace starsweep
