// open/WHAT: from a press to the first whole frame of what it opens, at 1920 by 1080, through the
// real shell. Each is timed once, as a player meets it, with nothing made but the title.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/screens/shell/shell.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"
#include "starsweep/view/text/text.hpp"

#include "benchmarks.hpp"

namespace starsweep {
namespace {

struct Machine : Host {
    Machine() { draw(); }
    ~Machine() override { std::filesystem::remove_all(folder); }

    std::filesystem::path assets() const override { return assets_folder(); }

    void draw() {
        shell.skip_transition();
        painter.paint(shell.draw(images, window.width, window.height), window.pixels.data(),
                      window.width, window.height, window.width * 4);
    }

    void choose(const std::string& label) {
        const std::vector<Widget> widgets =
            dynamic_cast<MenuScreen&>(shell.context().screens.top()).widgets();
        std::ranges::find(widgets, label, &Widget::label)->activate();
        draw();
    }

    std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                   fmt::format("starsweep-bench-{}", std::random_device()());
    Notices notices;
    Profile profile{folder, {}, [](const std::string&) {}};
    Shell shell{*this, profile, notices};
    std::unique_ptr<Rasteriser> rasteriser = make_rasteriser(assets_folder());
    ImageCache images{*rasteriser, Pace::with_worker};
    CpuPainter painter;
    Image window{1920, 1080};
};

using Act = std::function<void(Machine&)>;

void add(const std::string& name, const Act& prepare, const Act& act) {
    const auto time = [prepare, act](benchmark::State& state) {
        Machine machine;
        prepare(machine);
        for ([[maybe_unused]] auto iteration : state) {
            act(machine);
        }
    };
    benchmark::RegisterBenchmark(fmt::format("open/{}", name).c_str(), time)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

Act choosing(const std::vector<std::string>& labels) {
    return [labels](Machine& machine) {
        for (const std::string& label : labels) {
            machine.choose(label);
        }
    };
}

Act shelving(int replays) {
    return [replays](Machine& machine) {
        const std::string bytes =
            encode_replay(Session({.mode = &kind_named("classic", all_modes())}).replay());
        std::filesystem::create_directories(machine.folder / "replays");
        for (int index = 0; index < replays; ++index) {
            std::ofstream(
                machine.folder / "replays" / fmt::format("2027-01-01-{:06}-abcd.replay", index),
                std::ios::binary)
                << bytes;
        }
    };
}

}  // namespace

void register_menus() {
    for (const char* page :
         {"CAMPAIGN", "ARCADE", "PRACTICE", "SCORES", "OPTIONS", "HOW TO PLAY"}) {
        add(fmt::format("menu/{}", lower_case(page)), choosing({}), choosing({page}));
    }
    for (const Mode* mode : all_modes()) {
        const std::string page = capitals(mode->title);
        add(fmt::format("game/{}", mode->name),
            mode->arcade ? choosing({"ARCADE", page}) : choosing({page}), choosing({"START"}));
    }
    for (const int replays : {10, 1000}) {
        add(fmt::format("replays/{}", replays), shelving(replays), choosing({"REPLAYS"}));
    }

    add("resize", choosing({"CAMPAIGN", "START"}), [](Machine& machine) {
        machine.window = Image(1700, 1000);
        machine.draw();
    });
}

}  // namespace starsweep
