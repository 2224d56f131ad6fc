#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/ranges.h>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"

#include "options.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

// A slip of the shell's completion must not turn a stage or a script into a replay.
void protect(const Request::Path& output, std::string_view kind, bool (*is_one)(std::string_view)) {
    std::error_code ignored;
    if (!output || fs::is_other(*output, ignored)) {
        return;
    }

    // Better now than after the game has been played.
    const fs::path folder = destination_of(*output).parent_path();
    if (!fs::is_directory(folder, ignored) || fs::is_directory(*output, ignored)) {
        throw FileError(output->string(), fs::is_directory(*output, ignored)
                                              ? "cannot write: this is a folder"
                                              : "cannot write: its folder is not there");
    }
    require_writable(folder);
    require_writable(*output);

    if (fs::is_regular_file(*output, ignored)) {
        const std::string start = read_start_of_file(*output, 16);
        if (!start.empty() && !is_one(start)) {
            throw FileError(
                output->string(),
                fmt::format("this is not a {}, so it will not be replaced by one", kind));
        }
    }
}

void keep_outputs_apart(const Request& request) {
    std::error_code ignored;
    if (request.record && request.screenshot && !fs::is_other(*request.record, ignored) &&
        same_file(*request.record, *request.screenshot)) {
        throw UsageError("--record and --screenshot need two different files");
    }
}

void check_options_apply(const CLI::App& command, const GameOptions& game) {
    const auto refuse_if = [&game](bool wrong, std::string_view option) {
        if (wrong) {
            throw UsageError(fmt::format("{} does not apply to {}", option, game.mode->name));
        }
    };
    refuse_if(game.pure && !game.mode->offers(Choice::pure), "--pure");
    refuse_if(command.count("--difficulty") > 0 && !game.mode->offers(Choice::difficulty),
              "--difficulty");
    refuse_if(command.count("--ship") > 0 && !game.mode->offers(Choice::ship), "--ship");
    refuse_if(game.lives > 0 && game.pure && !game.mode->offers(Choice::pure_lives),
              "--lives with --pure");
    refuse_if(game.daily && !game.mode->offers(Choice::daily), "--daily");
    refuse_if(command.count("--stage") > 0 && !game.mode->offers(Choice::stage), "--stage");
    refuse_if(game.players > game.mode->most_players, fmt::format("--players {}", game.players));
}

std::string text_of(const CLI::App& command, const char* option, const char* otherwise) {
    return command.count(option) > 0 ? command.get_option(option)->as<std::string>() : otherwise;
}

bool is_file_name(const std::string& stage) {
    return stage.find_first_not_of("-0123456789") != std::string::npos;
}

void choose_start(const CLI::App& command, const std::string& stage, GameOptions& game) {
    Place place;
    place.stage =
        is_file_name(stage) ? 1 : number("--stage", stage, 1, static_cast<int>(game.stages.size()));
    const auto phases = static_cast<int>(
        boss_phases(*game.stages[static_cast<std::size_t>(place.stage - 1)]).size());
    place.phase = number("--phase", text_of(command, "--phase", "0"), 0, phases);

    Start start = fresh_start(game, place);
    if (command.count("--power") > 0) {
        for (Kit& kit : start.kits) {
            kit.power = number("--power", text_of(command, "--power", ""), 1, max_power);
        }
    }
    game = starting_at(game, start);
}

void choose_ships(const CLI::App& command, GameOptions& game) {
    const std::vector<std::string> names = command.get_option("--ship")->results();
    if (names.size() > game.players) {
        throw UsageError("--ship can be given once for each player");
    }
    for (std::size_t player = 0; player < game.players && !names.empty(); ++player) {
        const std::string& name = names[std::min(player, names.size() - 1)];
        game.ships[player] = all_ships()[one_of("ship", name, names_of(all_ships()))];
    }
}

void add_campaign_options(CLI::App& command, GameOptions& game) {
    command.add_option("--ship")
        ->description(fmt::format("One of: {}. Give it twice for two different ships",
                                  fmt::join(names_of(all_ships()), ", ")))
        ->type_name("NAME")
        ->take_all();
    CLI::Option* stage = command.add_option("--stage")
                             ->description("That one stage of the campaign, or a stage file")
                             ->type_name("N|FILE");
    command.add_option("--phase")
        ->description("Begin at that phase of the stage's bosses, all counted together")
        ->type_name("N")
        ->needs(stage);
    command.add_option("--power")
        ->description("Begin the stage with that power, from 1 to 5")
        ->type_name("N")
        ->needs(stage);
    command.add_flag("--daily", game.daily, "Endless, with today's date as its seed")
        ->excludes("--seed");
}

void load_stages(const CLI::App& command, bool watch, Request& request) {
    GameOptions& game = request.game;
    game.chosen_stage = command.count("--stage") > 0;
    const std::string stage = text_of(command, "--stage", "");

    if (is_file_name(stage)) {
        game.stages = {load_stage(path_of(stage), game.difficulty, check_picture)};
    } else if (watch) {
        throw UsageError("--watch needs --stage FILE");
    } else if (game.mode->offers(Choice::ship)) {
        game.stages = load_campaign(assets_folder(), game.difficulty);
    }

    if (game.chosen_stage) {
        choose_start(command, stage, game);
    }

    // An edit can turn the keys already played into a losing game, so an author has lives to spare.
    if (watch) {
        request.watcher.emplace(path_of(stage), game.stages.front(), game.difficulty,
                                check_picture);
        request.practice = true;
        game.lives = command.count("--lives") > 0 ? game.lives : max_lives;
    }
}

}  // namespace

void stop_by(Request& request, std::optional<Ticks> tick) {
    if (tick) {
        request.stop = std::min(*tick, request.stop.value_or(*tick));
    }
}

void add_game_options(CLI::App& command, Request& request) {
    GameOptions& game = request.game;

    const Modes modes = request.modes;
    game.mode = modes.front();
    add(command, "mode", "MODE", fmt::format("One of: {}", fmt::join(names_of(modes), ", ")),
        [&game, modes](auto& text) { game.mode = modes[one_of("mode", text, names_of(modes))]; })
        ->required(modes.size() > 1);
    add(command, "--seed", "N", "The seed of the random numbers (simulate: 1; play: a fresh one)",
        [&request](auto& text) {
            request.game.seed =
                number<std::uint64_t>("--seed", text, 0, std::numeric_limits<std::uint64_t>::max());
            request.seed_given = true;
        });
    add(command, "--lives", "N", "The lives to start with (3; runner: 1)",
        [&game](auto& text) { game.lives = number("--lives", text, 1, max_lives); });
    add(command, "--difficulty", "LEVEL", "easy, normal, hard or expert, in modes that have them",
        [&game](auto& text) {
            game.difficulty = static_cast<Difficulty>(one_of("difficulty", text, difficulty_names));
        });
    add(command, "--players", "N", "1, or 2 in modes that allow it", [&game](auto& text) {
        game.players = number<std::size_t>("--players", text, 1, max_players);
    });
    add_campaign_options(command, game);
    command.add_flag("--pure", game.pure, "The lesson's own rules, with nothing added");

    CLI::Option* autopilot = add(command, "--autopilot", "SKILL",
                                 "Let the computer play: novice or expert", [&request](auto& text) {
                                     request.autopilot =
                                         static_cast<Skill>(one_of("autopilot", text, skill_names));
                                 });
    add(command, "--script", "FILE", "Take the input from a TOML script", [&request](auto& text) {
        request.script = load_script(path_of(text));
        stop_by(request, request.script->end);
    })->excludes(autopilot);
    add(command, "--seconds", "S", "Stop after S seconds of game time (simulate: 3600)",
        [&request](auto& text) {
            const double limit = number("--seconds", text, 0.0, in_seconds(longest_game));
            stop_by(request, static_cast<Ticks>(std::ceil(limit * ticks_per_second - 1e-6)));
        });
    add_path(command, "--record", "FILE", "Write the replay there", request.record);
    add_path(command, "--screenshot", "FILE", "Save the last frame as a 1280x720 PNG",
             request.screenshot);
}

void settle_game_options(const CLI::App& command, bool watch, Request& request) {
    check_options_apply(command, request.game);
    keep_outputs_apart(request);
    protect(request.record, "replay", is_replay);
    protect(request.screenshot, "PNG", is_png);
    choose_ships(command, request.game);
    load_stages(command, watch, request);
    if (request.game.daily) {
        request.game.seed = daily_seed(local_timestamp());
        request.seed_given = true;
    }
}

}  // namespace starsweep
