// Visits the fields of a value by name. One description of a kind then serves for reading it from a
// pack, writing it into a replay, and reading it back.
#pragma once

#include <functional>

#include "starsweep/game/content/content.hpp"

#include "art.hpp"

namespace starsweep {

/// Each call reads into the variable or writes it out. What is read is held to the limits.
class Fields {
public:
    using Name = std::string_view;
    using Describe = std::function<void(Fields&)>;

    /// The content keeps the text that views point to.
    explicit Fields(Content& keeper) : content(keeper) {}
    virtual ~Fields() = default;

    virtual void big(Name name, std::int64_t& value, std::int64_t low, std::int64_t high) = 0;
    virtual void number(Name name, float& value, float low, float high) = 0;
    virtual void flag(Name name, bool& value) = 0;
    virtual void point(Name name, Vec2& value) = 0;
    virtual void size(Name name, Size& value, float low, float high) = 0;
    virtual void text(Name name, std::string& value) = 0;
    virtual void art(Name name, std::string& value, Art kind) = 0;
    virtual void index(Name name, std::size_t& value, Names names) = 0;

    /// People write these for a second, and the game keeps them in ticks. The limits are people's.
    virtual void rate(Name name, float& value, float low, float high) = 0;
    virtual void time(Name name, Ticks& value, double low, double high) = 0;

    virtual void table(Name name, const Describe& describe) = 0;

    /// Gives the length of a list, and then visits each of its tables.
    virtual std::size_t length(Name name, std::size_t now, std::size_t most) = 0;
    virtual void item(Name name, std::size_t index, const Describe& describe) = 0;

    void whole(Name name, int& value, int low, int high) {
        std::int64_t wide = value;
        big(name, wide, low, high);
        value = static_cast<int>(wide);
    }

    template <class Enum>
    void choice(Name name, Enum& value, Names names) {
        auto place = static_cast<std::size_t>(value);
        index(name, place, names);
        value = static_cast<Enum>(place);
    }

    void words(Name name, std::string_view& value) {
        std::string copy(value);
        text(name, copy);
        value = content.keep(copy);
    }

    void named_art(Name name, std::string_view& value, Art kind) {
        std::string copy(value);
        art(name, copy, kind);
        value = content.keep(copy);
    }

    template <class Item, class DescribeItem>
    void list(Name name, std::vector<Item>& items, std::size_t most, DescribeItem describe) {
        items.resize(length(name, items.size(), most));
        for (std::size_t place = 0; place < items.size(); ++place) {
            item(name, place, [&](Fields& fields) { describe(fields, items[place]); });
        }
    }

    Content& content;
};

// What each part of the content is made of. A replay holds the fields in this order, so a new one
// needs a new version of replays, and a default that leaves its mechanism off.
void describe(Fields& fields, Ship& ship);
void describe(Fields& fields, DroneKind& drones);
void describe(Fields& fields, PowerUpKind& kind);
void describe(Fields& fields, Upgrade& upgrade);
void describe(Fields& fields, Rules& rules);
void describe(Fields& fields, Scoring& scoring);

/// All but the two power-ups that it names.
void describe(Fields& fields, EndlessRecipe& recipe);

}  // namespace starsweep
