// Feeds the stage reader arbitrary text, and plays the start of what it accepts.
#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/mode.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starsweep;

    // The text doubles as a picture, so that the code which measures those is fuzzed too.
    const std::string text(data, data + size);
    const StageSource source{
        "fuzz", text, {{"self", text}, {"wasp.svg", "<svg width='64' height='64'></svg>"}}};
    const Difficulty difficulty = all_difficulties[size % all_difficulties.size()];

    try {
        const auto world = new_game({.mode = &kind_named("campaign", all_modes()),
                                     .lives = max_lives,
                                     .difficulty = difficulty,
                                     .stages = {parse_stage(source, difficulty)}});

        // The work is bounded, or one crowded stage would take all the fuzzer's time.
        Input input;
        for (std::size_t work = 0; work < 60'000 && !world->over();
             work += 20 + world->objects().size()) {
            input[0].keys.set(Key::fire, world->tick() > seconds(3));
            input[0].keys.set(Key::bomb, world->tick() == seconds(6));
            world->step(input);
        }
    } catch (const FileError&) {
        // Refusing is the right answer to most of what the fuzzer makes.
    }
    return 0;
}
