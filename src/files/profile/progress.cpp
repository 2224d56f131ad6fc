#include "starsweep/files/profile/progress.hpp"

#include <array>
#include <iterator>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "starsweep/files/profile/settings.hpp"
#include "starsweep/game/content/asset_names.hpp"
#include "starsweep/game/kinds.hpp"

namespace starsweep {
namespace {

int count_in(const Value& table, std::string_view name, int otherwise, int low = 0,
             int high = most_counted) {
    const auto value = table.find(name);
    return value ? static_cast<int>(value->whole(low, high)) : otherwise;
}

template <class... Allowed>
void allow(const Value& table, Allowed... names) {
    table.allow_only(std::array<std::string_view, sizeof...(names)>{names...});
}

int read_stage_number(const Value& table) {
    return static_cast<int>(table.require("stage").whole(1, std::ssize(stage_names())));
}

Place read_place(const Value& table) {
    return {read_stage_number(table), count_in(table, "phase", 0)};
}

Difficulty read_difficulty(const Value& table) {
    return static_cast<Difficulty>(
        table.require("difficulty").choice("difficulty", difficulty_names));
}

SavedRun read_run(const Value& line) {
    allow(line, "difficulty", "stage", "phase", "score", "continues", "enemies", "kills",
          "best_chain", "grazes", "deaths", "run", "speed", "players");
    SavedRun run{.difficulty = read_difficulty(line)};
    run.start = {.place = read_place(line),
                 .score = line.require("score").whole(0, most_starting_score),
                 .stats = {count_in(line, "enemies", 0), count_in(line, "kills", 0),
                           count_in(line, "best_chain", 0), count_in(line, "grazes", 0),
                           count_in(line, "deaths", 0)},
                 .continues = count_in(line, "continues", 0)};

    if (const auto value = line.find("run")) {
        run.start.run = static_cast<std::uint64_t>(value->whole(0, most_runs));
    }

    if (line.find("speed")) {
        run.speed = count_in(line, "speed", 100, slowest_game_speed, 100);
    }

    const std::vector<Value> players = line.require("players").items();
    run.players = players.size();
    if (run.players < 1 || run.players > max_players) {
        line.require("players").fail("a run has one player or two");
    }
    for (std::size_t index = 0; index < run.players; ++index) {
        const Value& player = players[index];
        allow(player, "ship", "lives", "power", "bombs");
        run.ships[index] =
            all_ships()[player.require("ship").choice("ship", names_of(all_ships()))];
        run.start.kits[index] = {count_in(player, "lives", 0),
                                 count_in(player, "power", 1, 1, max_power),
                                 count_in(player, "bombs", starting_bombs, 0, max_bombs)};
    }
    return run;
}

std::string write_run(const SavedRun& run) {
    std::vector<std::string> players;
    for (std::size_t index = 0; index < run.players; ++index) {
        const Kit& kit = run.start.kits[index];
        players.push_back(fmt::format(R"({{ ship = "{}", lives = {}, power = {}, bombs = {} }})",
                                      run.ships[index]->name, kit.lives, kit.power, kit.bombs));
    }

    const Start& start = run.start;
    const RunStats& stats = start.stats;
    return fmt::format(
        "  {{ difficulty = \"{}\", stage = {}, phase = {}, score = {}, continues = {}, enemies = "
        "{}, "
        "kills = {}, best_chain = {}, grazes = {}, deaths = {}, run = {}, {}players = [{}] }},\n",
        name_of(run.difficulty), start.place.stage, start.place.phase, start.score, start.continues,
        stats.enemies, stats.kills, stats.best_chain, stats.grazes, stats.deaths, start.run,
        run.speed ? fmt::format("speed = {}, ", *run.speed) : "", fmt::join(players, ", "));
}

}  // namespace

void Progress::earn(int stage, Difficulty difficulty, Rank rank) {
    Rank& best = ranks[{stage, difficulty}];
    best = std::max(best, rank);
}

void Progress::save(const SavedRun& run, std::optional<std::uint64_t> follows) {
    std::erase_if(runs, [&](const SavedRun& old) {
        const bool alike = old.difficulty == run.difficulty && old.ships == run.ships;
        return alike && old.start.place <= run.start.place &&
               (old.start.run == follows || old.start.score <= run.start.score);
    });
    runs.push_back(run);
}

void Progress::forget_run(std::uint64_t number) {
    std::erase_if(runs, [&](const SavedRun& run) { return run.start.run == number; });
}

std::vector<SavedRun> Progress::runs_at(Difficulty difficulty, std::size_t players) const {
    std::vector<SavedRun> found;
    std::copy_if(runs.rbegin(), runs.rend(), std::back_inserter(found), [&](const SavedRun& run) {
        return run.difficulty == difficulty && run.players == players;
    });
    return found;
}

Progress read_progress(const Value& document, Problems& problems) {
    Progress progress;
    noting(problems, [&] { allow(document, "version", "reached", "ranks", "runs"); });
    noting(problems, [&] {
        allow(document.require("reached"), "stage", "phase");
        progress.reached = read_place(document.require("reached"));
    });

    const auto each_line = [&](std::string_view list, auto read) {
        noting(problems, [&] {
            for (const Value& line : document.require(list).items()) {
                noting(problems, [&] { read(line); });
            }
        });
    };
    each_line("ranks", [&](const Value& line) {
        allow(line, "stage", "difficulty", "rank");
        const int stage = read_stage_number(line);
        const Difficulty difficulty = read_difficulty(line);
        progress.earn(stage, difficulty,
                      static_cast<Rank>(line.require("rank").choice("rank", rank_names)));
    });
    each_line("runs", [&](const Value& line) {
        progress.runs.push_back(read_run(line));
        progress.reach(progress.runs.back().start.place);
    });
    return progress;
}

// Every entry is required and the last is a list, so a file that is cut short anywhere is seen to
// be.
std::string write_progress(const Progress& progress) {
    std::string text = fmt::format("reached = {{ stage = {}, phase = {} }}\n\nranks = [\n",
                                   progress.reached.stage, progress.reached.phase);
    for (const auto& [where, rank] : progress.ranks) {
        text += fmt::format("  {{ stage = {}, difficulty = \"{}\", rank = \"{}\" }},\n",
                            where.first, name_of(where.second), name_of(rank));
    }

    text += "]\n\nruns = [\n";
    for (const SavedRun& run : progress.runs) {
        text += write_run(run);
    }
    return text + "]\n";
}

}  // namespace starsweep
