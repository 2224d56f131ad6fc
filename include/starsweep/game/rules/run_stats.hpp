// What is counted during a stage or a whole run, and the rank that it earns.
#pragma once

#include <array>
#include <string_view>

#include "starsweep/core/checksum.hpp"
#include "starsweep/game/content/tuning.hpp"

namespace starsweep {

struct RunStats {
    int enemies = 0;  ///< that have come on; parts and missiles are not counted
    int kills = 0;
    int best_chain = 0;
    int grazes = 0;
    int deaths = 0;

    bool operator==(const RunStats&) const = default;

    void add_to(Checksum& sum) const { sum.add(enemies, kills, best_chain, grazes, deaths); }
};

/// Those of two stretches of play together.
RunStats operator+(const RunStats& a, const RunStats& b);

/// From worst to best.
enum class Rank { d, c, b, a, s };
constexpr std::array<std::string_view, 5> rank_names{"D", "C", "B", "A", "S"};

constexpr std::string_view name_of(Rank rank) {
    return rank_names.at(static_cast<std::size_t>(rank));
}

/// For stats that were gathered over this many stages.
Rank rank_of(const RunStats& stats, const Marking& marking, int stages = 1);

}  // namespace starsweep
