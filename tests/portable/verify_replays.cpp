// verify_replays FOLDER REPLAY...: saves each replay and its score in a data folder, reads them
// back, and plays the game again. It prints the checksum that the game reaches on this system.
#include <iostream>
#include <span>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/profile/profile.hpp"
#include "starsweep/files/replay_file.hpp"

namespace starsweep {
namespace {

bool verify(Profile& profile, const std::filesystem::path& file) {
    const std::string name = file.stem().string();
    NotedGame game;
    game.notes.id = name;
    game.replay = load_replay(file);
    profile.keep_game(game);
    const Replay replay = load_replay(*profile.folder / "replays" / path_of(name + ".replay"));

    const auto world = new_game(replay.options);
    while (world->tick() < replay.result.ticks && agrees(*world, replay)) {
        world->step(replay.tape.at(world->tick()));
    }
    const bool same = agrees(*world, replay);

    std::cout << std::hex << checksum(world->state()) << (same ? " matches " : " DIFFERS ") << name
              << '\n';
    return same;
}

bool verify_all(const char* folder, std::span<char*> files) {
    bool sound = true;
    Profile profile(path_of(folder), {}, [&sound](const std::string& warning) {
        std::cerr << warning << '\n';
        sound = false;
    });

    for (const char* file : files) {
        sound = verify(profile, path_of(file)) && sound;
    }
    return sound;
}

}  // namespace
}  // namespace starsweep

int main(int count, char** arguments) try {
    if (count < 3) {
        std::cerr << "usage: verify_replays FOLDER REPLAY...\n";
        return 2;
    }
    return starsweep::verify_all(arguments[1], {arguments + 2, arguments + count}) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
