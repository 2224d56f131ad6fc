// Feeds the replay reader arbitrary bytes, and plays what it accepts.
#include <algorithm>
#include <cstdlib>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/replay_file.hpp"

namespace {

using namespace starsweep;

// Whatever was read must be readable once it has been written.
Replay decode_again(const std::string& bytes) try {
    return decode_replay(bytes, "again");
} catch (const FileError&) {
    std::abort();
}

void try_replay(const std::string& bytes) {
    try {
        const Replay replay = decode_replay(bytes, "fuzz");
        const std::string again = encode_replay(replay);
        if (encode_replay(decode_again(again)) != again) {
            std::abort();
        }

        const auto world = new_game(replay.options);
        while (world->tick() < 400 && !world->over()) {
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
    for (const int version : {2, replay_version}) {
        try_replay(sealed_replay(bytes.substr(std::min(front, size)), version));
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

// Nor would one get past the compression, so most are made to what is inside it.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    if (seed % 4 != 0) {
        try {
            const Replay replay = decode_replay(std::string(data, data + size), "fuzz");
            std::string bulk = bulk_of(replay);
            bulk.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bulk.data()), bulk.size(),
                                         bulk.size()));

            const std::string bytes = encode_replay(replay, bulk).substr(0, room);
            std::ranges::copy(bytes, data);
            return bytes.size();
        } catch (const FileError&) {
            // It has no inside.
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
