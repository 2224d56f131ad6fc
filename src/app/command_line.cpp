#include "starsweep/app/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "starsweep/game/kinds.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"

namespace starsweep {
namespace {

constexpr Ticks longest_simulation = seconds(3600);

// Not CLI11's own conversion, which reads 010 as eight, wraps -1 around, and lets nan through.
template <class Number>
Number number(std::string_view option, const std::string& text, Number low, Number high) {
    std::string_view digits = text;
    if (std::is_integral_v<Number> && digits.ends_with(".0")) {
        digits.remove_suffix(2);
    }

    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() ||
        !(value >= low && value <= high)) {
        throw UsageError(fmt::format("{} needs a {} from {} to {}, not {}", option,
                                     std::is_integral_v<Number> ? "whole number" : "number", low,
                                     high, in_quotes(text)));
    }
    return value;
}

std::size_t one_of(std::string_view what, const std::string& text, Names names) {
    const auto index = find_name(text, names);
    if (!index) {
        throw UsageError(unknown_name(what, text, names));
    }
    return *index;
}

using Take = std::function<void(const std::string&)>;

CLI::Option* add(CLI::App& command, const char* name, const char* value, const std::string& help,
                 const Take& take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(value);
}

CLI::Option* add_path(CLI::App& command, const char* name, const char* value, const char* help,
                      Request::Path& path) {
    return add(command, name, value, help, [name, &path](const std::string& text) {
        if (text.empty()) {
            throw UsageError(fmt::format("{} needs a path", name));
        }
        path = text;
    });
}

void stop_by(Request& request, std::optional<Ticks> tick) {
    if (tick) {
        request.stop = std::min(*tick, request.stop.value_or(*tick));
    }
}

void add_game_options(CLI::App& command, Request& request) {
    GameOptions& game = request.game;

    add(command, "mode", "MODE", fmt::format("One of: {}", fmt::join(names_of(all_modes()), ", ")),
        [&game](auto& text) {
            game.mode = all_modes()[one_of("mode", text, names_of(all_modes()))];
        })
        ->required();
    add(command, "--seed", "N", "The seed of the random numbers (simulate: 1; play: a fresh one)",
        [&request](auto& text) {
            request.game.seed =
                number<std::uint64_t>("--seed", text, 0, std::numeric_limits<std::uint64_t>::max());
            request.seed_given = true;
        });
    add(command, "--lives", "N", "The lives to start with (3)",
        [&game](auto& text) { game.lives = number("--lives", text, 1, max_lives); });
    add(command, "--difficulty", "LEVEL", "easy, normal, hard or expert, in modes that have them",
        [&game](auto& text) {
            game.difficulty = static_cast<Difficulty>(one_of("difficulty", text, difficulty_names));
        });
    add(command, "--players", "N", "1, or 2 in modes that allow it", [&game](auto& text) {
        game.players = number<std::size_t>("--players", text, 1, max_players);
    });
    add(command, "--ship", "NAME",
        fmt::format("In the campaign, one of: {}", fmt::join(names_of(all_ships()), ", ")),
        [&game](auto& text) {
            game.ship = all_ships()[one_of("ship", text, names_of(all_ships()))];
        });
    command.add_option("--stage")
        ->description("That one stage of the campaign, or a stage file")
        ->type_name("N|FILE");
    command.add_flag("--pure", game.pure, "The lesson's own rules, with nothing added");

    CLI::Option* autopilot = add(command, "--autopilot", "SKILL",
                                 "Let the computer play: novice or expert", [&request](auto& text) {
                                     request.autopilot =
                                         static_cast<Skill>(one_of("autopilot", text, skill_names));
                                 });
    add(command, "--script", "FILE", "Take the input from a TOML script", [&request](auto& text) {
        request.script = load_script(text);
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

void check_options_apply(const CLI::App& command, const GameOptions& game) {
    const auto refuse_if = [&game](bool wrong, std::string_view option) {
        if (wrong) {
            throw UsageError(fmt::format("{} does not apply to {}", option, game.mode->name));
        }
    };
    refuse_if(game.pure && !game.mode->has_pure, "--pure");
    refuse_if(command.count("--difficulty") > 0 && !game.mode->has_difficulty, "--difficulty");
    for (const char* option : {"--ship", "--stage"}) {
        refuse_if(command.count(option) > 0 && !game.mode->has_stages, option);
    }
    refuse_if(game.players > game.mode->most_players, fmt::format("--players {}", game.players));
}

void load_stages(const CLI::App& command, bool watch, Request& request) {
    GameOptions& game = request.game;
    game.chosen_stage = command.count("--stage") > 0;
    const std::string stage =
        game.chosen_stage ? command.get_option("--stage")->as<std::string>() : "";

    if (stage.find_first_not_of("-0123456789") != std::string::npos) {
        game.stages = {load_stage(stage, game.difficulty, check_picture)};
    } else if (watch) {
        throw UsageError("--watch needs --stage FILE");
    } else if (game.mode->has_stages) {
        game.stages = load_campaign(assets_folder(), game.difficulty);
        if (game.chosen_stage) {
            game.stages = {
                game.stages[number<std::size_t>("--stage", stage, 1, game.stages.size()) - 1]};
        }
    }

    // An edit can turn the keys already played into a losing game, so an author has lives to spare.
    if (watch) {
        request.watcher.emplace(stage, game.stages.front(), game.difficulty, check_picture);
        request.practice = true;
        game.lives = command.count("--lives") > 0 ? game.lives : max_lives;
    }
}

}  // namespace

std::optional<Request> parse_command_line(std::vector<std::string> arguments, std::ostream& out) {
    Request request;
    CLI::App app("Starsweep, a space shooter. With no command, it opens the title screen.",
                 "starsweep");
    app.require_subcommand(0, 1);

    CLI::App& play = *app.add_subcommand("play", "Go straight into a game");
    CLI::App& simulate =
        *app.add_subcommand("simulate", "Play at full speed with no window, and print the result");
    CLI::App& replay = *app.add_subcommand("replay", "Watch a replay, or verify it");

    CLI::App& check = *app.add_subcommand("check", "Check stage files, and report every error");
    check.add_option("files", request.stages_to_check, "The stage files")->required();

    add_game_options(play, request);
    const CLI::Option* watch =
        play.add_flag("--watch")->description("Reload the stage file each time it is saved");
    add_game_options(simulate, request);
    play.add_flag("--practice", request.practice,
                  "Allow rewind and the inspector, and keep no score");
    play.add_flag("--inspect", request.inspect, "Practice, with the inspector open");
    simulate.add_flag("--events", request.events, "Print each event before the result");

    add_path(replay, "file", "FILE", "The replay", request.replay)->required();
    CLI::Option* verify = replay.add_flag("--verify")
                              ->description("Run it again with no window, and print the result");
    replay.add_flag("--inspect", request.inspect, "Open the inspector")->excludes(verify);

    for (CLI::App* command : {&app, &play, &simulate, &replay, &check}) {
        command->set_version_flag("--version", "starsweep " STARSWEEP_VERSION);
        add_path(*command, "--data-dir", "DIR", "Where settings, scores and replays are kept",
                 request.data_folder);
    }
    for (CLI::App* command : {&app, &play, &replay}) {
        add(*command, "--renderer", "WHICH", "auto, gpu or cpu", [&request](auto& text) {
            request.renderer = static_cast<Renderer>(one_of("renderer", text, renderer_names));
        });
    }

    try {
        std::ranges::reverse(arguments);  // as CLI11 wants them
        app.parse(arguments);
    } catch (const CLI::Success& answer) {
        app.exit(answer, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }

    if (play.parsed() || simulate.parsed()) {
        check_options_apply(play.parsed() ? play : simulate, request.game);
        load_stages(play.parsed() ? play : simulate, watch->count() > 0, request);
        request.verb = play.parsed() ? Request::Verb::play : Request::Verb::simulate;
    } else if (replay.parsed()) {
        request.verb = verify->count() > 0 ? Request::Verb::verify : Request::Verb::watch;
    } else if (check.parsed()) {
        request.verb = Request::Verb::check;
    }
    if (simulate.parsed() && simulate.count("--seconds") == 0) {
        stop_by(request, longest_simulation);
    }
    return request;
}

}  // namespace starsweep
