// game/..., fight/... and memory/...: real games, drawn and painted frame by frame with no GPU.
#include <algorithm>
#include <bit>
#include <memory>
#include <string_view>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "starsweep/engine/tape.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/content/asset_names.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"
#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/view/draw/draw_list.hpp"
#include "starsweep/view/draw/image.hpp"
#include "starsweep/view/draw/image_cache.hpp"
#include "starsweep/view/draw/layout.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/draw/rasteriser.hpp"
#include "starsweep/view/game_view.hpp"

#include "benchmarks.hpp"

namespace starsweep {
namespace {

// It starts with no pictures made.
class Screening {
public:
    Screening(int height, Pace pace)
        : window_(height * 16 / 9, height), images_(*rasteriser_, pace) {}

    /// Returns whether every picture was ready.
    bool show(const World& world, bool paint = true) {
        DrawList list;
        images_.begin_frame(window_.width, window_.height);
        const Layout layout({static_cast<float>(window_.width), static_cast<float>(window_.height)},
                            world.field());
        draw_game(Pen(list, images_, window_.width, window_.height), layout, world, {});
        if (paint) {
            painter_.paint(list, window_.pixels.data(), window_.width, window_.height,
                           window_.width * 4);
        }
        return !images_.frame_incomplete();
    }

    // As the game does it: the first frame of a scene waits for all that it needs.
    void open(const World& world) {
        while (!show(world)) {
            images_.catch_up();
        }
    }

private:
    Image window_;
    std::unique_ptr<Rasteriser> rasteriser_ = make_rasteriser(assets_folder());
    ImageCache images_;
    CpuPainter painter_;
};

GameOptions hardest(std::string_view mode, std::uint64_t seed) {
    GameOptions options{.mode = &kind_named(mode, all_modes()), .seed = seed, .lives = max_lives};
    if (options.mode->offers(Choice::ship)) {
        options.difficulty = Difficulty::expert;
        options.players = 2;
        options.ships = {all_ships().front(), all_ships().back()};
        options.stages = load_campaign(assets_folder(), options.difficulty);
    }
    return options;
}

// A frame is two ticks, and its drawing and painting. In real time, each waits for its turn at 60
// a second, which is what gives the worker its time.
void time_frames(benchmark::State& state, const GameOptions& options, Ticks longest,
                 bool real_time) {
    Screening screening(static_cast<int>(state.range(0)), Pace::with_worker);
    const auto world = new_game(options);
    Autopilot pilot(Skill::novice, options.seed);
    state.counters["first_ms"] = 1000 * seconds_taken([&] { screening.open(*world); });

    std::vector<double> times;
    int incomplete = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (auto due = std::chrono::steady_clock::now();
             !world->over() && world->tick() < longest;) {
            const Input input = pilot(*world);
            times.push_back(1000 * seconds_taken([&] {
                                world->step(input);
                                world->step(input);
                                incomplete += screening.show(*world) ? 0 : 1;
                            }));
            due += std::chrono::microseconds(real_time ? 16'667 : 0);
            std::this_thread::sleep_until(due);
        }
    }

    std::ranges::sort(times);
    state.counters["frames"] = static_cast<double>(times.size());
    state.counters["incomplete"] = incomplete;
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99.9_ms"] = times[times.size() * 999 / 1000];
    state.counters["worst_ms"] = times.back();
}

void game(benchmark::State& state, std::string_view mode, std::uint64_t seed) {
    time_frames(state, hardest(mode, seed), seconds(240), false);
}

// A stage's last boss, from the warning to the results.
void fight(benchmark::State& state, int stage, std::uint64_t seed) {
    GameOptions options = hardest("campaign", seed);
    options.chosen_stage = true;
    const StagePlan& plan = *stage_numbered(options, stage);
    const auto first_phase = static_cast<int>(boss_phases(plan).size() -
                                              plan.entrances.back().wave->kind.phases.size()) +
                             1;
    time_frames(state, starting_at(options, fresh_start(options, {stage, first_phase})),
                seconds(600), true);
}

// What the heap holds beyond the recording, at each sixth of the way. Every frame is drawn, and
// one a second is painted.
void endless_memory(benchmark::State& state, std::uint64_t seed) {
    GameOptions options = hardest("endless", seed);
    options.difficulty = Difficulty::normal;
    Screening screening(720, Pace::patient);
    Session session(options);
    Autopilot pilot(Skill::expert, seed);

    for ([[maybe_unused]] auto iteration : state) {
        for (int sixth = 1; sixth <= 6; ++sixth) {
            double most = 0;
            for (World& world = session.world();
                 world.tick() < seconds(10 * state.range(0) * sixth) && !world.over();) {
                world.set_lives(0, max_lives);
                session.step(pilot(world));
                session.step(pilot(world));
                screening.show(world, world.tick() % seconds(1) == 0);
                most = world.tick() % seconds(1) == 0 ? std::max(most, mebibytes_in_use()) : most;
            }

            const std::size_t recorded =
                std::bit_ceil(session.replay().tape.changes().size()) * sizeof(Tape::Change);
            state.counters[fmt::format("MiB_{}", sixth)] =
                most - static_cast<double>(recorded) / (1 << 20);
        }
    }

    state.counters["sector"] = session.world().stage().number;
    if (session.world().over()) {
        fail(state, "the game ended early");
    }
}

}  // namespace

void register_frames(std::uint64_t seed) {
    using benchmark::RegisterBenchmark;
    const auto once = [](auto* timing) { timing->Iterations(1)->Unit(benchmark::kSecond); };

    for (const Mode* mode : all_modes()) {
        once(RegisterBenchmark(fmt::format("game/{}", mode->name).c_str(), game, mode->name, seed)
                 ->Arg(720)
                 ->Arg(1080));
    }
    for (int stage = 1; stage <= std::ssize(stage_names()); ++stage) {
        once(RegisterBenchmark(fmt::format("fight/{}", stage).c_str(), fight, stage, seed)
                 ->Arg(1080));
    }
    once(RegisterBenchmark("memory/endless/minutes", endless_memory, seed)->Arg(1)->Arg(60));
}

}  // namespace starsweep
