#include "starsweep/app/command_line.hpp"

#include <algorithm>
#include <sstream>

#include "starsweep/game/kinds.hpp"

#include "options.hpp"
#include "plain_stream.hpp"

namespace starsweep {
namespace {

constexpr Ticks longest_simulation = seconds(3600);

void add_common_options(CLI::App& command, Request& request, bool has_window) {
    command.set_version_flag("--version", "starsweep " STARSWEEP_VERSION);
    add_path(command, "--data-dir", "DIR", "Where settings, scores and replays are kept",
             request.data_folder);

    if (has_window) {
        add(command, "--renderer", "WHICH", "auto, gpu or cpu", [&request](auto& text) {
            request.renderer = static_cast<Renderer>(one_of("renderer", text, renderer_names));
        });
    }
}

void add_play(CLI::App& app, Request& request) {
    CLI::App& play = *app.add_subcommand("play", "Go straight into a game");
    add_game_options(play, request);
    play.add_flag("--practice", request.practice,
                  "Allow rewind and the inspector, and keep no score");
    play.add_flag("--inspect", request.inspect, "Practice, with the inspector open");
    play.add_flag("--watch")->description("Reload the stage file each time it is saved");
    add_common_options(play, request, true);

    play.callback([&] {
        request.verb = Request::Verb::play;
        settle_game_options(play, play.count("--watch") > 0, request);
    });
}

void add_simulate(CLI::App& app, Request& request) {
    CLI::App& simulate =
        *app.add_subcommand("simulate", "Play at full speed with no window, and print the result");
    add_game_options(simulate, request);
    simulate.add_flag("--events", request.events, "Print each event before the result");
    add_common_options(simulate, request, false);

    simulate.callback([&] {
        request.verb = Request::Verb::simulate;
        settle_game_options(simulate, false, request);
        if (simulate.count("--seconds") == 0) {
            stop_by(request, longest_simulation);
        }
    });
}

void add_replay(CLI::App& app, Request& request) {
    CLI::App& replay = *app.add_subcommand("replay", "Watch a replay, or verify it");
    add_path(replay, "file", "FILE", "The replay", request.replay)->required();
    replay.add_flag("--verify")->description("Run it again with no window, and print the result");
    replay.add_flag("--inspect", request.inspect, "Open the inspector")->excludes("--verify");
    add_common_options(replay, request, true);

    replay.callback([&] {
        request.verb = replay.count("--verify") > 0 ? Request::Verb::verify : Request::Verb::watch;
    });
}

void add_check(CLI::App& app, Request& request) {
    CLI::App& check = *app.add_subcommand("check", "Check stage files, and report every error");
    check.add_option("files", request.stages_to_check, "The stage files")->required();
    add_common_options(check, request, false);

    check.callback([&] { request.verb = Request::Verb::check; });
}

// Whether the words that no command took begin with a file, rather than with a slip of the hand.
bool begins_with_a_file(const std::vector<std::string>& strays, Modes modes) {
    const auto word =
        std::ranges::find_if(strays, [](auto& stray) { return !stray.starts_with('-'); });
    if (word == strays.end() || find_name(*word, names_of(modes))) {
        return false;
    }

    std::error_code ignored;
    const std::filesystem::path path = path_of(*word);
    return same_name(path.extension().string(), ".replay") || path.has_parent_path() ||
           std::filesystem::is_regular_file(path, ignored);
}

}  // namespace

std::optional<Request> parse_command_line(std::vector<std::string> arguments, std::ostream& out,
                                          Request request) {
    CLI::App app(request.has_title
                     ? "Starsweep, a space shooter. With no command, it opens the title screen."
                     : std::string(request.modes.front()->summary),
                 request.program);
    app.require_subcommand(0, 1);
    add_play(app, request);
    add_simulate(app, request);
    add_replay(app, request);
    add_check(app, request);
    add_common_options(app, request, true);
    app.footer("A file with no command is opened as a replay.");

    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // as CLI11 wants them
        if (request.verb == Request::Verb::play && app.get_subcommands().empty()) {
            settle_game_options(*app.get_subcommand("play"), false, request);
        }
        return request;
    } catch (const CLI::Success& answer) {
        std::ostringstream text;
        app.exit(answer, text);
        print_lines(out, text.str());
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        if (app.get_subcommands().empty() && begins_with_a_file(app.remaining(), request.modes)) {
            arguments.insert(arguments.begin(), "replay");
            request.file_alone = true;
            return parse_command_line(arguments, out, request);
        }

        const std::string stray = app.remaining(true).at(0);
        throw UsageError(find_name(stray, names_of(request.modes))
                             ? fmt::format("to play {0}, use: {1} play {0}", stray, request.program)
                             : "unknown command or option " + in_quotes(stray));
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
}

}  // namespace starsweep
