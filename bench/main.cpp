#include <iostream>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "benchmarks.hpp"

namespace {

// Remembers whether any case reported a wrong answer, which Google Benchmark only prints.
bool wrong_answer = false;

}  // namespace

void starsweep::fail(benchmark::State& state, const char* why) {
    wrong_answer = true;
    state.SkipWithError(why);
}

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);

    std::uint64_t seed = 1;
    for (const std::string argument : std::vector<char*>(arguments + 1, arguments + count)) {
        const bool is_seed = argument.starts_with("--seed=") && argument.size() > 7 &&
                             argument.size() < 26 &&
                             argument.find_first_not_of("0123456789", 7) == std::string::npos;
        if (!is_seed) {
            std::cerr << "unknown option " << argument
                      << "; besides Google Benchmark's there is --seed=N\n";
            return 2;
        }
        seed = std::stoull(argument.substr(7));
    }

    starsweep::register_pairs(seed);
    starsweep::register_ticks(seed);
    starsweep::register_sprites(seed);
    starsweep::register_menus();
    starsweep::register_frames(seed);
    benchmark::RunSpecifiedBenchmarks();
    return wrong_answer ? 1 : 0;
}
