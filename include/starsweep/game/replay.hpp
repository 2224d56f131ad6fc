// A recorded game: all that is needed to play it again, and to tell whether it went the same way.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "starsweep/engine/tape.hpp"
#include "starsweep/game/mode.hpp"

namespace starsweep {

constexpr Ticks checksum_interval = seconds(1);

/// A recording stops at either of these: a week of play, or a day of input that never rests.
constexpr Ticks longest_recording = 7 * longest_game;
constexpr std::size_t max_input_changes = longest_game;

/// How a game stands.
struct Result {
    Outcome outcome = Outcome::running;
    Ticks ticks = 0;
    std::int64_t score = 0;
    int lives = 0;
    int deaths = 0;
    int stage = 1;
    std::size_t peak_objects = 0;
    std::uint64_t checksum = 0;

    bool operator==(const Result&) const = default;
};

Result result_of(const World& world);

struct Replay {
    GameOptions options{};
    bool practice = false;
    Result result{};
    Tape tape{};

    /// The checksum after each whole second, or 0 where none is known.
    std::vector<std::uint32_t> checksums{};

    /// Whether the result's checksum and peak are an earlier version's, which reckoned them
    /// otherwise.
    bool old_result = false;

    bool operator==(const Replay&) const = default;
};

/// The checksum for the tick that the world has just reached, if one falls there.
std::optional<std::uint32_t> checksum_due(const World& world);

/// Whether a world that is playing the replay still agrees with what was recorded. Ask each tick.
bool agrees(const World& world, const Replay& replay);

/// Says that a replay has gone astray at a tick, and why that may be.
std::string describe_mismatch(const Replay& replay, Ticks tick);

/// Plays the replay to its end, and gives the first tick at which it disagrees, if any.
std::optional<Ticks> first_mismatch(const Replay& replay);

}  // namespace starsweep
