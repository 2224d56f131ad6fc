#include "demonstration.hpp"

#include "starsweep/app/screenshot.hpp"
#include "starsweep/platform/devices.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/shell/shell.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

constexpr int frames_a_second = 60;

struct Listener : Host {
    void play(const SoundCue& cue) override { heard.emplace_back(cue.name); }

    std::vector<std::string> heard;
};

long frame_at(double time) {
    return std::lround(time * frames_a_second);
}

// From the program's start to its end.
std::string sit(const Scene& scene, double duration, const Scratch& data,
                const std::filesystem::path& picture) {
    Listener host;
    Notices notices;
    Profile profile(data.path(), button_names(), [](const std::string&) {});
    Shell shell(host, profile, notices);

    const Request request = request_for(scene);
    shell.context().open<PlayScreen>(Session(request.game, request.practice), PlayOptions{});
    const auto& game = dynamic_cast<const PlayScreen&>(shell.context().screens.top());

    for (long frame = 0; frame < frame_at(duration); ++frame) {
        for (const Keystroke& stroke : scene.demonstration) {
            if (frame == frame_at(stroke.from) || frame == frame_at(stroke.to)) {
                shell.handle(
                    ButtonEvent{Device::keyboard, stroke.key, frame == frame_at(stroke.from)});
            }
        }
        shell.update(Duration(std::chrono::seconds(1)) / frames_a_second + Duration(1));
    }

    const auto rasteriser = make_rasteriser(assets_folder());
    ImageCache images(*rasteriser, Pace::with_worker);
    save_last_frame(shell, images, picture);

    std::string promise = scene.promise(
        {game.session().world(), profile.scores.get().best(table_for(request.game)), host.heard});
    shell.close();
    return promise;
}

}  // namespace

std::string demonstrate(const Scene& scene, const std::filesystem::path& picture) {
    const Scratch data;
    const std::string first = sit(scene, scene.seconds, data, picture);
    return scene.second_sitting > 0 ? sit(scene, scene.second_sitting, data, picture) : first;
}

}  // namespace starsweep
