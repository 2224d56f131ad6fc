// Each part of the benchmark registers its own cases.
#pragma once

#include <chrono>
#include <cstdint>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace starsweep {

/// Reports a wrong answer, and makes the program fail.
void fail(benchmark::State& state, const char* why);

template <class Work>
double seconds_taken(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double mebibytes_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void register_menus();
void register_sprites(std::uint64_t seed);
void register_frames(std::uint64_t seed);
void register_pairs(std::uint64_t seed);
void register_ticks(std::uint64_t seed);

}  // namespace starsweep
