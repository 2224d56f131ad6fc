// A table of a stage file as one difficulty sees it. Reading goes on past each fault.
#pragma once

#include <functional>
#include <initializer_list>

#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/game/attack.hpp"
#include "starsweep/game/stage/difficulty.hpp"

#include "art.hpp"

namespace starsweep {

/// The most letters in a line of words.
constexpr std::size_t longest_line = 110;

/// What a replay carries has been played already, so it is not judged again by today's standards,
/// and art that it names may be gone.
enum class StageOrigin { file, replay };

/// How a file is being read.
struct Reading {
    Difficulty difficulty = Difficulty::normal;
    StageOrigin origin = StageOrigin::file;
    AttackScaling scaling{};
};

struct Faults {
    struct TooMany {};

    /// Runs `read`, and notes what it finds wrong. After a hundred faults it throws `TooMany`.
    template <class Read>
    void noting(Read read) {
        try {
            read();
        } catch (const FileError& error) {
            add(error.what());
        }
    }

    /// Runs `read` until it is done or has found too many.
    void gather(const std::function<void()>& read);

    void add(const std::string& fault);

    /// As one `FileError`, with a line for each.
    void throw_if_any() const;

    Problems found;
};

/// Its `easy`, `hard` and `expert` tables replace some of its values at those difficulties.
/// `hard` also holds at expert, unless `expert` says otherwise.
class Table {
public:
    Table(const Value& value, const Reading& how, Faults& noted);

    Table child(const Value& value) const { return {value, reading, faults}; }

    /// The same table, with its attacks to be scaled so.
    Table scaled(const AttackScaling& scaling) const {
        return {layers_.front(), {reading.difficulty, reading.origin, scaling}, faults};
    }

    /// Notes each name that is none of these.
    void allow_only(std::vector<std::string_view> names) const;

    std::optional<Value> find(std::string_view name) const;

    /// Whether the value is there at any difficulty.
    bool mentions(std::string_view name) const;

    /// Calls `use` with the value if there is one, and notes what that finds wrong.
    template <class Use>
    void read(std::string_view name, Use use) const {
        faults.noting([&] {
            if (const auto value = find(name)) {
                use(*value);
            }
        });
    }

    /// The same for each item of a list. A lone table counts as a list of one.
    template <class Use>
    void read_each(std::string_view name, std::size_t most, Use use) const {
        read(name, [&](const Value& list) {
            for (const Value& item : items_of(list, most)) {
                faults.noting([&] { use(item); });
            }
        });
    }

    /// Notes something wrong with the table as a whole.
    void fault(std::string_view cause) const;

    /// Notes it if the value is missing.
    void require(std::string_view name) const;

    /// Notes each of these that is there, since it would have no effect.
    void forbid(std::initializer_list<std::string_view> names, std::string_view why) const;

    // Each of these leaves `into` as it is if the value is missing or wrong.

    void whole(std::string_view name, int& into, int low, int high) const;
    void number(std::string_view name, float& into, float low, float high) const;
    void flag(std::string_view name, bool& into) const;
    void text(std::string_view name, std::string& into, std::size_t longest) const;
    void art(std::string_view name, std::string& into, Art kind) const;

    /// Written in seconds.
    void time(std::string_view name, Ticks& into, double low, double high) const;

    /// Written for a second, and kept for a tick.
    void rate(std::string_view name, float& into, float low, float high) const;

    std::string art_named(const Value& name, Art kind) const;

    static std::vector<Value> items_of(const Value& list, std::size_t most);

    const Reading reading;
    Faults& faults;

private:
    std::vector<Value> layers_;  // the table itself, and then what replaces parts of it
};

/// A list of numbers, from `fewest` to `most` long. `example` shows one, for the message.
std::vector<float> read_numbers(const Value& value, std::size_t fewest, std::size_t most,
                                std::string_view example);

Vec2 read_point(const Value& value);
Ticks ticks_in(double time_in_seconds);

}  // namespace starsweep
