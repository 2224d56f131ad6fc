#include "starsweep/game/replay.hpp"

namespace starsweep {

Result result_of(const World& world) {
    return {.outcome = world.outcome(),
            .ticks = world.tick(),
            .score = world.score(),
            .lives = world.lives(),
            .deaths = world.state().deaths,
            .stage = world.stage().number,
            .peak_objects = world.state().peak_objects,
            .checksum = checksum(world.state())};
}

std::optional<std::uint32_t> checksum_due(const World& world) {
    if (world.tick() == 0 || world.tick() % checksum_interval != 0) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(checksum(world.state()));
}

bool agrees(const World& world, const Replay& replay) {
    if (const auto due = checksum_due(world)) {
        const auto index = static_cast<std::size_t>(world.tick() / checksum_interval - 1);
        if (index >= replay.checksums.size() ||
            (replay.checksums[index] != 0 && replay.checksums[index] != *due)) {
            return false;
        }
    }

    const bool finished = world.over() || world.tick() >= replay.result.ticks;
    if (!finished) {
        return true;
    }

    Result result = result_of(world);
    if (replay.old_result) {
        result.peak_objects = replay.result.peak_objects;
        result.checksum = replay.result.checksum;
    }
    return result == replay.result;
}

std::string describe_mismatch(const Replay& replay, Ticks tick) {
    return "The replay stops matching its record at tick " + std::to_string(tick) +
           ". It has been altered, or the game's code has. Its stored result is " +
           std::string(name_of(replay.result.outcome)) + ", with " +
           std::to_string(replay.result.score) + " points.";
}

std::optional<Ticks> first_mismatch(const Replay& replay) {
    const auto world = new_game(replay.options);

    while (agrees(*world, replay)) {
        if (world->tick() == replay.result.ticks) {
            return std::nullopt;
        }
        world->step(replay.tape.at(world->tick()));
    }
    return world->tick();
}

}  // namespace starsweep
