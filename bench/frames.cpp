// game/MODE/HEIGHT: every frame of a whole game at 60 a second, drawn and painted with no GPU. No
// picture has been seen before, so the worst frames include making them.
#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/view/game_view.hpp"

#include "benchmarks.hpp"

namespace starsweep {
namespace {

void whole_game(benchmark::State& state, const Mode* mode, std::uint64_t seed) {
    const auto height = static_cast<int>(state.range(0));
    Image window(height * 16 / 9, height);
    const Layout layout({static_cast<float>(window.width), static_cast<float>(height)},
                        mode->field);

    GameOptions options{.mode = mode, .seed = seed, .lives = 9};
    if (mode->has_stages) {
        options.difficulty = Difficulty::expert;
        options.stages = load_campaign(assets_folder(), options.difficulty);
    }

    const auto rasteriser = make_rasteriser(assets_folder());
    Gallery gallery(*rasteriser);
    CpuPainter painter;
    std::vector<double> times;

    for ([[maybe_unused]] auto iteration : state) {
        Autopilot pilot(Skill::novice, seed);
        for (const auto world = new_game(options); !world->over();) {
            world->step(pilot(*world));
            world->step(pilot(*world));

            times.push_back(1000 * seconds_taken([&] {
                                DrawList list;
                                gallery.begin_frame(window.width, height);
                                draw_game(Pen(list, gallery, window.width, height), layout, *world,
                                          {});
                                painter.paint(list, window.pixels.data(), window.width, height,
                                              window.width * 4);
                            }));
        }
    }

    state.counters["first_ms"] = times.front();
    times.erase(times.begin());
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99.9_ms"] = times[times.size() * 999 / 1000];
    state.counters["worst_ms"] = times.back();
}

}  // namespace

void register_frames(std::uint64_t seed) {
    for (const Mode* mode : all_modes()) {
        benchmark::RegisterBenchmark(fmt::format("game/{}", mode->name).c_str(), whole_game, mode,
                                     seed)
            ->Arg(720)
            ->Arg(1080)
            ->Iterations(1)
            ->Unit(benchmark::kSecond);
    }
}

}  // namespace starsweep
