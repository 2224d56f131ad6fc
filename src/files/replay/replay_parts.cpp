#include "replay_parts.hpp"

#include <utility>

#include "starsweep/core/checksum.hpp"

namespace starsweep {
namespace {

// The bits of a player's flags, above those of the keys. A point follows for each that is set.
constexpr unsigned has_stick = 1U << all_keys.size();
constexpr unsigned has_pointer = has_stick << 1;
constexpr unsigned has_place = has_stick << 2;

void write_controls(ByteWriter& out, const Controls& controls) {
    const Steering& steering = controls.steering;
    const auto stick = steering.stick == Vec2{} ? std::nullopt : std::optional(steering.stick);

    unsigned flags = (stick ? has_stick : 0) | (steering.pointer ? has_pointer : 0) |
                     (controls.place ? has_place : 0);
    for (const Key key : all_keys) {
        flags |= controls.keys.has(key) ? 1U << static_cast<int>(key) : 0;
    }

    out.number(flags);
    for (const auto& point : {stick, steering.pointer, controls.place}) {
        if (point) {
            out.point(*point);
        }
    }
}

Controls read_controls(ByteReader& in) {
    const unsigned flags = in.number("a player's input", 2 * has_place - 1);

    Controls controls;
    for (const Key key : all_keys) {
        controls.keys.set(key, (flags >> static_cast<int>(key) & 1) != 0);
    }
    if ((flags & has_stick) != 0) {
        controls.steering.stick = in.point("a stick", 1);
    }
    if ((flags & has_pointer) != 0) {
        controls.steering.pointer = in.point("a pointer", farthest_point);
    }
    if ((flags & has_place) != 0) {
        controls.place = in.point("a place", farthest_point);
    }
    return controls;
}

}  // namespace

std::uint32_t seal_of(std::string_view bytes) {
    Checksum sum;
    sum.add(bytes);
    return static_cast<std::uint32_t>(sum.value());
}

void write_result(ByteWriter& out, const Result& result) {
    out.numbers(result.outcome, result.ticks, result.score, result.lives, result.deaths,
                result.stage, result.peak_objects, result.checksum);
}

// A mode of someone's own may let the score fall below nothing.
Result read_result(ByteReader& in) {
    return {.outcome = in.number("the outcome", Outcome::lost),
            .ticks = in.number("the length of the game", longest_recording),
            .score = static_cast<std::int64_t>(in.number<std::uint64_t>("the score")),
            .lives = in.number<int>("the lives left"),
            .deaths = in.number<int>("the lives lost"),
            .stage = in.number<int>("the stage"),
            .peak_objects = in.number<std::size_t>("the peak of objects"),
            .checksum = in.number<std::uint64_t>("the checksum")};
}

void write_changes(ByteWriter& out, std::span<const Tape::Change> changes, std::size_t players) {
    out.number(changes.size());

    Ticks tick = 0;
    for (const Tape::Change& change : changes) {
        out.numbers(change.tick - std::exchange(tick, change.tick));
        for (std::size_t player = 0; player < players; ++player) {
            write_controls(out, change.input[player]);
        }
    }
}

void read_changes(ByteReader& in, Replay& replay) {
    Ticks tick = 0;
    for (auto left = in.number("the amount of input", max_input_changes); left > 0; --left) {
        tick += in.number("the time of an input", replay.result.ticks - tick);

        Input input;
        for (std::size_t player = 0; player < replay.options.players; ++player) {
            input[player] = read_controls(in);
        }
        replay.tape.record(tick, input);
    }
}

void read_checksums(ByteReader& in, Replay& replay) {
    while (std::ssize(replay.checksums) < replay.result.ticks / checksum_interval) {
        replay.checksums.push_back(in.word());
    }
}

}  // namespace starsweep
