// Where a campaign game begins, if not at the beginning: a saved run, a continue, or practice.
#pragma once

#include <cstdint>

#include "starsweep/game/player/players.hpp"
#include "starsweep/game/rules/run_stats.hpp"

namespace starsweep {

constexpr int starting_bombs = 3;

/// Far more than any run can earn.
constexpr std::int64_t most_starting_score = 1'000'000'000'000;
constexpr int most_counted = 100'000'000;
constexpr std::uint64_t most_runs = std::uint64_t{1} << 52;

/// What a player has. With no lives, they get those that the game gives at its start.
struct Kit {
    int lives = 0;
    int power = 1;
    int bombs = starting_bombs;

    bool operator==(const Kit&) const = default;
};

/// A point of the campaign.
struct Place {
    int stage = 1;
    int phase = 0;  ///< 0 is the stage's start; its bosses' phases follow, all counted together

    auto operator<=>(const Place&) const = default;
};

struct Start {
    Place place{};
    PerPlayer<Kit> kits{};
    std::int64_t score = 0;
    RunStats stats{};
    int continues = 0;
    std::uint64_t run = 0;  ///< which run it goes on with, if any

    bool operator==(const Start&) const = default;
};

}  // namespace starsweep
