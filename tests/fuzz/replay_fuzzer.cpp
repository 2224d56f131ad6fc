// Feeds the replay reader arbitrary bytes, and plays what it accepts.
#include <cstdlib>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/replay_file.hpp"

namespace {

using namespace starsweep;

void try_replay(const std::string& bytes) {
    try {
        const Replay replay = decode_replay(bytes, "fuzz");
        if (decode_replay(encode_replay(replay), "again") != replay) {
            std::abort();
        }

        const auto world = new_game(replay.options);
        while (world->tick() < 130 && !world->over() && agrees(*world, replay)) {
            world->step(replay.tape.at(world->tick()));
        }
    } catch (const FileError&) {
        // Refusing is the right answer to most of what the fuzzer makes.
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    try_replay(bytes);

    // No mutation would ever get past the seal, so also try the bytes under a true one.
    const std::size_t front = sealed_replay("").size();
    try_replay(sealed_replay(bytes.substr(std::min(front, size))));
    return 0;
}
