#include "starsweep/app/headless.hpp"

#include <fmt/format.h>

#include "starsweep/app/screenshot.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/files/report.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/view/text/text.hpp"

#include "plain_stream.hpp"

namespace starsweep {
namespace {

void photograph(Session session, const std::filesystem::path& file) {
    Host host;
    Notices notices;
    Profile profile(std::nullopt, {}, [](const std::string&) {});
    Shell shell(host, profile, notices);
    shell.context().open<PlayScreen>(std::move(session), PlayOptions{});

    const auto rasteriser = make_rasteriser(assets_folder());
    ImageCache images(*rasteriser, Pace::with_worker, shell.context().executor);
    save_last_frame(shell, images, file);
}

}  // namespace

void simulate(const Request& request, std::ostream& out) {
    Session session(request.game);
    const World& world = session.world();
    const Driver driver = request.driver();

    std::optional<EventLog> log;
    if (request.events) {
        log.emplace(session.world(), out);
    }

    // Once the output has failed, the game is worth finishing only for the files that it leaves.
    const bool leaves_files = request.record || request.screenshot;
    while (!world.over() && world.tick() < *request.stop && (out || leaves_files)) {
        session.step(driver ? driver(world) : Input{});
    }
    log.reset();
    const bool overflowed = world.state().overflowed;

    out << result_line(request.game, result_of(world)) << '\n';
    if (request.record) {
        write_file(*request.record, encode_replay(session.replay()));
    }
    if (request.screenshot) {
        photograph(std::move(session), *request.screenshot);
    }
    if (overflowed) {
        throw std::runtime_error(overflow_message());
    }
}

bool check_stages(const std::vector<std::string>& files, std::ostream& out, std::ostream& errors) {
    bool all_sound = true;
    for (const std::string& file : files) {
        try {
            const SharedStage stage = load_stage(path_of(file), Difficulty::normal, check_picture);
            out << fmt::format(
                "{}: {} is sound. On Normal, waves: {}; enemies: {}; the last appears by {}\n",
                file, in_quotes(stage->name), stage->waves, stage->entrances.size(),
                clock_time(stage->entrances.back().time));
        } catch (const FileError& error) {
            print_lines(errors, error.what());
            all_sound = false;
        }
    }
    return all_sound;
}

void verify(const std::filesystem::path& file, Modes modes, std::ostream& out) {
    const Replay replay = load_replay(file, modes);
    const auto mismatch = first_mismatch(replay);

    out << result_line(replay.options, replay.result) << '\n';
    if (mismatch) {
        throw FileError(file.string(), describe_mismatch(replay, *mismatch));
    }
}

}  // namespace starsweep
