// tick/COUNT, rewind/... and seek/...: whole ticks of the real world, and travel between them.
#include <chrono>

#include "starsweep/game/playback.hpp"

#include "benchmarks.hpp"
#include "crowd.hpp"

namespace starsweep {
namespace {

constexpr int busy = 2000;

void step(Session& session, Ticks count) {
    for (Ticks tick = 0; tick < count; ++tick) {
        session.step({});
    }
}

void tick(benchmark::State& state, std::uint64_t seed) {
    Mode mode{};
    Session session(crowd_options(mode, static_cast<int>(state.range(0)), seed));
    step(session, 30);

    for ([[maybe_unused]] auto iteration : state) {
        session.step({});
    }
    state.counters["per_object"] = {
        static_cast<double>(session.world().objects().size()),
        benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

// The same game with and without rewind, a second of each by turns.
void keeping_rewind(benchmark::State& state, std::uint64_t seed) {
    Mode mode{};
    Session plain(crowd_options(mode, busy, seed));
    const double memory_before = mebibytes_in_use();
    Session practice(plain.options(), true);
    step(practice, longest_rewind + seconds(2));
    state.counters["MiB"] = mebibytes_in_use() - memory_before;
    step(plain, longest_rewind + seconds(2));

    double without = 0;
    double with = 0;
    for ([[maybe_unused]] auto iteration : state) {
        without += seconds_taken([&] { step(plain, seconds(1)); });
        with += seconds_taken([&] { step(practice, seconds(1)); });
    }
    state.counters["extra_percent"] = 100 * (with / without - 1);
}

void seek(benchmark::State& state, std::uint64_t seed) {
    Mode mode{};
    Session session(crowd_options(mode, busy, seed));
    step(session, seconds(60 * state.range(0)));
    Playback playback(session.replay());
    playback.wait_for_index();
    if (playback.index().mismatch) {
        return fail(state, "the replay went astray");
    }

    Random random(seed);
    double worst = 0;
    for ([[maybe_unused]] auto iteration : state) {
        worst = std::max(
            worst, seconds_taken([&] { playback.seek(random.whole(0, session.world().tick())); }));
    }
    state.counters["worst_ms"] = worst * 1000;
}

}  // namespace

void register_ticks(std::uint64_t seed) {
    using benchmark::RegisterBenchmark;
    RegisterBenchmark("tick", tick, seed)
        ->Arg(1000)
        ->Arg(10'000)
        ->Arg(100'000)
        ->Unit(benchmark::kMicrosecond);
    RegisterBenchmark("rewind/2000", keeping_rewind, seed)
        ->Iterations(120)
        ->Unit(benchmark::kMillisecond);
    RegisterBenchmark("seek/2000/minutes", seek, seed)
        ->Arg(1)
        ->Arg(20)
        ->Iterations(200)
        ->Unit(benchmark::kMillisecond);
}

}  // namespace starsweep
