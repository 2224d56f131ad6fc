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
    if (const auto checksum = checksum_due(world)) {
        const auto index = static_cast<std::size_t>(world.tick() / checksum_interval - 1);
        if (index >= replay.checksums.size() || replay.checksums[index] != *checksum) {
            return false;
        }
    }

    const bool finished = world.over() || world.tick() >= replay.result.ticks;
    return !finished || result_of(world) == replay.result;
}

std::string describe_mismatch(const Replay& replay, Ticks tick) {
    const std::string cause = replay.rules == rules_version
                                  ? "It has been altered, or the game's code has."
                                  : "It was recorded under rules version " +
                                        std::to_string(replay.rules) + ", and these are version " +
                                        std::to_string(rules_version) + ".";
    return "The replay stops matching its record at tick " + std::to_string(tick) + ". " + cause +
           " Its stored result is " + std::string(name_of(replay.result.outcome)) + ", with " +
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
