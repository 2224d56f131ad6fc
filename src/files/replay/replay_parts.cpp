#include "replay_parts.hpp"

#include <cmath>
#include <utility>

#include "starsweep/core/checksum.hpp"

namespace starsweep {
namespace {

// The bits of a player's flags, above those of the keys. A point follows for each of the first
// three that is set. The last says that the stick and the pointer are in whole steps, as they are
// for a person.
constexpr unsigned has_stick = 1U << all_keys.size();
constexpr unsigned has_pointer = has_stick << 1;
constexpr unsigned has_place = has_stick << 2;
constexpr unsigned in_steps = has_stick << 3;

constexpr float steps_of_a_stick = 32;

// Where a player's stick and pointer last were, in steps. Only the change is written.
struct LastSteps {
    Vec2 stick;
    Vec2 pointer;
};

bool is_whole(Vec2 point) {
    return point == Vec2{std::round(point.x), std::round(point.y)} &&
           length(point) < farthest_point;
}

void write_steps(ByteWriter& out, Vec2 steps, Vec2& last) {
    const Vec2 change = steps - std::exchange(last, steps);
    out.signed_number(static_cast<std::int64_t>(change.x));
    out.signed_number(static_cast<std::int64_t>(change.y));
}

Vec2 read_steps(ByteReader& in, Vec2& last, float farthest) {
    last = last + Vec2{static_cast<float>(in.signed_number("a step")),
                       static_cast<float>(in.signed_number("a step"))};
    if (std::abs(last.x) > farthest || std::abs(last.y) > farthest) {
        in.fail("a stick or a pointer is out of range");
    }
    return last;
}

void write_controls(ByteWriter& out, const Controls& controls, LastSteps& last) {
    const auto& [stick, pointer] = controls.steering;
    const bool tilted = stick != Vec2{};
    const bool whole = (tilted || pointer) && is_whole(stick * steps_of_a_stick) &&
                       is_whole(pointer.value_or(Vec2{}));

    unsigned flags = (tilted ? has_stick : 0) | (pointer ? has_pointer : 0) |
                     (controls.place ? has_place : 0) | (whole ? in_steps : 0);
    for (const Key key : all_keys) {
        flags |= controls.keys.has(key) ? 1U << static_cast<int>(key) : 0;
    }
    out.number(flags);

    if (tilted) {
        whole ? write_steps(out, stick * steps_of_a_stick, last.stick) : out.point(stick);
    }
    if (pointer) {
        whole ? write_steps(out, *pointer, last.pointer) : out.point(*pointer);
    }
    if (controls.place) {
        out.point(*controls.place);
    }
}

Controls read_controls(ByteReader& in, LastSteps& last) {
    const unsigned flags = in.number("a player's input", 2 * in_steps - 1);
    const bool whole = (flags & in_steps) != 0;

    Controls controls;
    for (const Key key : all_keys) {
        controls.keys.set(key, (flags >> static_cast<int>(key) & 1) != 0);
    }
    if ((flags & has_stick) != 0) {
        controls.steering.stick =
            whole ? read_steps(in, last.stick, steps_of_a_stick) * (1 / steps_of_a_stick)
                  : in.point("a stick", 1);
    }
    if ((flags & has_pointer) != 0) {
        controls.steering.pointer = whole ? read_steps(in, last.pointer, farthest_point)
                                          : in.point("a pointer", farthest_point);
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
    PerPlayer<LastSteps> last;
    for (const Tape::Change& change : changes) {
        out.numbers(change.tick - std::exchange(tick, change.tick));
        for (std::size_t player = 0; player < players; ++player) {
            write_controls(out, change.input[player], last[player]);
        }
    }
}

void read_changes(ByteReader& in, Replay& replay) {
    Ticks tick = 0;
    PerPlayer<LastSteps> last;
    for (auto left = in.number("the amount of input", max_input_changes); left > 0; --left) {
        tick += in.number("the time of an input", replay.result.ticks - tick);

        Input input;
        for (std::size_t player = 0; player < replay.options.players; ++player) {
            input[player] = read_controls(in, last[player]);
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
