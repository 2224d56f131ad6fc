// The best scores, and their form in scores.toml.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "starsweep/files/io/document.hpp"
#include "starsweep/game/mode.hpp"

namespace starsweep {

constexpr int scores_version = 1;

constexpr std::size_t scores_per_table = 10;
constexpr std::size_t longest_name = 24;

/// Games that can be compared share a table.
struct ScoreTable {
    std::string mode{};  ///< a name, so that the scores of a mode unknown to us are kept
    Difficulty difficulty = Difficulty::normal;
    std::size_t players = 1;
    bool pure = false;
    std::int64_t daily = 0;  ///< the date, as in 20270102, if it is a Daily's

    bool operator==(const ScoreTable&) const = default;
};

ScoreTable table_for(const GameOptions& options);

struct Score {
    ScoreTable table{};
    std::string name{};
    std::int64_t points = 0;
    int stage = 1;
    int speed = 100;     ///< the slowest that the game was played at
    std::string game{};  ///< its id, which begins with the date and also names its replay

    /// Of the campaign. A run has one place in its table, however often it is resumed.
    std::uint64_t run = 0;

    bool operator==(const Score&) const = default;
};

class Scores {
public:
    Scores() = default;
    explicit Scores(std::vector<Score> scores);

    /// Keeps it if it is among its table's ten best. Of equal scores the older ranks higher.
    /// A game or a run that is added again keeps one place: its best.
    void add(const Score& score);

    void rename(const std::string& game, const std::string& name);

    /// Best first.
    std::vector<Score> in(const ScoreTable& table) const;
    std::int64_t best(const ScoreTable& table) const;
    const std::vector<Score>& all() const { return scores_; }

    bool operator==(const Scores&) const = default;

private:
    void insert_in_order(const Score& score);
    void trim(const ScoreTable& table);

    std::vector<Score> scores_;  // of every table, best first
};

/// A bad line is named in `problems` and left out; the others are kept.
Scores read_scores(const Value& document, Problems& problems);

std::string write_scores(const Scores& scores);

}  // namespace starsweep
