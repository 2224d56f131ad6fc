// How far the player has come in the campaign, and its form in progress.toml.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "starsweep/files/io/document.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/rules/run_stats.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/start.hpp"

namespace starsweep {

constexpr int progress_version = 2;

/// A run that can be taken up again, from the start of a stage or of a boss.
struct SavedRun {
    Difficulty difficulty = Difficulty::normal;
    std::size_t players = 1;
    PerPlayer<const Ship*> ships{};
    Start start{};
    std::optional<int> speed{};  ///< the slowest that it was played at; version 1 did not say

    bool operator==(const SavedRun&) const = default;
};

struct Progress {
    /// The farthest point seen at any difficulty. Practice can begin anywhere up to it.
    Place reached{};

    /// The best for each stage number and difficulty.
    std::map<std::pair<int, Difficulty>, Rank> ranks{};
    std::vector<SavedRun> runs{};

    void reach(Place place) { reached = std::max(reached, place); }
    void earn(int stage, Difficulty difficulty, Rank rank);

    /// It replaces only what it has overtaken: an earlier point of the run that it `follows`, or a
    /// run with the same ships that is no further on and has no more points.
    void save(const SavedRun& run, std::optional<std::uint64_t> follows = {});

    void forget_run(std::uint64_t number);

    /// The latest first.
    std::vector<SavedRun> runs_at(Difficulty difficulty, std::size_t players) const;

    bool operator==(const Progress&) const = default;
};

/// A bad line is named in `problems` and left out; the others are kept.
Progress read_progress(const Value& document, Problems& problems);
std::string write_progress(const Progress& progress);

}  // namespace starsweep
