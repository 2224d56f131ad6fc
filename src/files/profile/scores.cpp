#include "starsweep/files/profile/scores.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "starsweep/files/profile/settings.hpp"

namespace starsweep {
namespace {

constexpr std::int64_t latest_date = 99'999'999;

std::string unless_zero(std::string_view name, std::integral auto value) {
    return value != 0 ? fmt::format("{} = {}, ", name, value) : "";
}

Score read_score(const Value& line) {
    line.allow_only(std::array<std::string_view, 11>{"run", "mode", "difficulty", "players", "pure",
                                                     "daily", "name", "score", "stage", "speed",
                                                     "game"});
    Score score;
    score.table.mode = lower_case(line.require("mode").text());
    score.name = line.require("name").text();
    score.points = line.require("score").whole(0, std::numeric_limits<std::int64_t>::max());

    if (const auto value = line.find("difficulty")) {
        score.table.difficulty =
            static_cast<Difficulty>(value->choice("difficulty", difficulty_names));
    }
    if (const auto value = line.find("players")) {
        score.table.players = static_cast<std::size_t>(value->whole(1, max_players));
    }
    if (const auto value = line.find("pure")) {
        score.table.pure = value->flag();
    }
    if (const auto value = line.find("daily")) {
        score.table.daily = value->whole(0, latest_date);
    }
    if (const auto value = line.find("run")) {
        score.run = static_cast<std::uint64_t>(value->whole(0, most_runs));
    }
    if (const auto value = line.find("stage")) {
        score.stage = static_cast<int>(value->whole(1, std::numeric_limits<int>::max()));
    }
    if (const auto value = line.find("speed")) {
        score.speed = static_cast<int>(value->whole(slowest_game_speed, 100));
    }
    if (const auto value = line.find("game")) {
        score.game = value->text();
    }
    return score;
}

std::string line_for(const Score& score) {
    const ScoreTable& table = score.table;
    return fmt::format(
        "  {{ score = {}, name = {}, mode = {}, pure = {}, difficulty = \"{}\", players = {}, "
        "{}stage = {}, speed = {}, game = {} }},\n",
        score.points, toml_string(score.name), toml_string(table.mode), table.pure,
        name_of(table.difficulty), table.players,
        unless_zero("daily", table.daily) + unless_zero("run", score.run), score.stage, score.speed,
        toml_string(score.game));
}

}  // namespace

ScoreTable table_for(const GameOptions& options) {
    return {std::string(options.mode->name), options.difficulty, options.players, options.pure,
            options.daily ? static_cast<std::int64_t>(options.seed % (latest_date + 1)) : 0};
}

Scores::Scores(std::vector<Score> scores) : scores_(std::move(scores)) {
    std::ranges::stable_sort(scores_, std::greater{}, &Score::points);
}

void Scores::add(const Score& score) {
    const auto same_game = [&score](const Score& other) {
        return (!score.game.empty() && other.game == score.game) ||
               (score.run != 0 && other.run == score.run && other.table == score.table);
    };
    if (const auto earlier = std::ranges::find_if(scores_, same_game); earlier != scores_.end()) {
        if (earlier->points >= score.points) {
            return;
        }
        scores_.erase(earlier);
    }

    insert_in_order(score);
    trim(score.table);
}

void Scores::insert_in_order(const Score& score) {
    auto place = scores_.begin();
    while (place != scores_.end() && place->points >= score.points) {
        ++place;
    }
    scores_.insert(place, score);
}

void Scores::trim(const ScoreTable& table) {
    std::size_t rank = 0;
    std::erase_if(scores_, [&](const Score& other) {
        return other.table == table && ++rank > scores_per_table;
    });
}

void Scores::rename(const std::string& game, const std::string& name) {
    const auto score = std::ranges::find(scores_, game, &Score::game);
    if (score != scores_.end()) {
        score->name = name;
    }
}

std::vector<Score> Scores::in(const ScoreTable& table) const {
    std::vector<Score> found;
    for (const Score& score : scores_) {
        if (score.table == table && found.size() < scores_per_table) {
            found.push_back(score);
        }
    }
    return found;
}

std::int64_t Scores::best(const ScoreTable& table) const {
    for (const Score& score : scores_) {
        if (score.table == table) {
            return score.points;
        }
    }
    return 0;
}

Scores read_scores(const Value& document, Problems& problems) {
    noting(problems,
           [&] { document.allow_only(std::array<std::string_view, 2>{"version", "scores"}); });

    std::vector<Score> scores;
    for (const Value& line : document.require("scores").items()) {
        noting(problems, [&] { scores.push_back(read_score(line)); });
    }
    return Scores(std::move(scores));
}

// One list holds them all, so a file that is cut short anywhere is seen to be.
std::string write_scores(const Scores& scores) {
    std::string text = "scores = [\n";
    for (const Score& score : scores.all()) {
        text += line_for(score);
    }
    return text + "]\n";
}

}  // namespace starsweep
