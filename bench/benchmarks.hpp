// Each part of the benchmark registers its own cases.
#pragma once

#include <cstdint>

#include <benchmark/benchmark.h>

namespace starsweep {

/// Reports a wrong answer, and makes the program fail.
void fail(benchmark::State& state, const char* why);

void register_pairs(std::uint64_t seed);
void register_ticks(std::uint64_t seed);

}  // namespace starsweep
