#include "table.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "starsweep/core/utf8.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_faults = 100;
constexpr double farthest = 2000;

constexpr std::array<std::string_view, 7> stage_keys{"version",    "name",  "backdrop",     "music",
                                                     "boss_music", "story", "story_seconds"};

}  // namespace

void Faults::add(const std::string& fault) {
    // Most faults are met once at each difficulty.
    if (std::ranges::find(found, fault) == found.end()) {
        found.push_back(fault);
    }
    if (found.size() >= most_faults) {
        throw TooMany();
    }
}

void Faults::gather(const std::function<void()>& read) {
    try {
        read();
    } catch (const TooMany&) {
        // What has been found so far will be reported.
    }
}

void Faults::throw_if_any() const {
    if (!found.empty()) {
        throw FileError(fmt::to_string(fmt::join(found, "\n")));
    }
}

Table::Table(const Value& value, const Reading& how, Faults& noted)
    : reading(how), faults(noted), layers_{value} {
    const Difficulty level = how.difficulty;
    value.entries();  // which throws unless it is a table

    for (const Difficulty other : {Difficulty::easy, Difficulty::hard, Difficulty::expert}) {
        faults.noting([&] {
            const auto changes = value.find(name_of(other));
            if (changes &&
                (other == level || (other == Difficulty::hard && level == Difficulty::expert))) {
                changes->entries();
                layers_.push_back(*changes);
            }
        });
    }
}

void Table::allow_only(std::vector<std::string_view> names) const {
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        if (&*layer == &layers_.front()) {
            names.insert(names.end(), {"easy", "hard", "expert"});
        }
        for (const Value& entry : layer->entries()) {
            faults.noting([&] {
                // TOML gives a key to the heading above it, which is easy to forget.
                if (!find_name(entry.name(), names) && find_name(entry.name(), stage_keys)) {
                    entry.fail(fmt::format(
                        "{} belongs at the top of the file, above the first heading in [ ]",
                        in_quotes(entry.name())));
                }
                entry.entry_choice(names);
            });
        }
    }
}

std::optional<Value> Table::find(std::string_view name) const {
    for (const auto& layer : std::views::reverse(layers_)) {
        if (auto value = layer.find(name)) {
            return value;
        }
    }
    return std::nullopt;
}

bool Table::mentions(std::string_view name) const {
    const auto changes_it = [&](Difficulty level) {
        const auto changes = layers_.front().find(name_of(level));
        return changes && changes->is_table() && changes->find(name);
    };
    return find(name) || std::ranges::any_of(all_difficulties, changes_it);
}

void Table::fault(std::string_view cause) const {
    if (reading.origin == StageOrigin::file) {
        faults.noting([&] { layers_.front().fail(cause); });
    }
}

void Table::require(std::string_view name) const {
    faults.noting([&] {
        if (!find(name)) {
            layers_.front().require(name);
        }
    });
}

void Table::forbid(std::initializer_list<std::string_view> names, std::string_view why) const {
    if (reading.origin == StageOrigin::replay) {
        return;
    }

    for (const std::string_view name : names) {
        read(name, [&](const Value& value) {
            value.fail(fmt::format("\"{}\" has no effect here: {}", name, why));
        });
    }
}

void Table::whole(std::string_view name, int& into, int low, int high) const {
    read(name, [&](const Value& value) { into = static_cast<int>(value.whole(low, high)); });
}

void Table::number(std::string_view name, float& into, float low, float high) const {
    read(name, [&](const Value& value) { into = static_cast<float>(value.number(low, high)); });
}

void Table::flag(std::string_view name, bool& into) const {
    read(name, [&](const Value& value) { into = value.flag(); });
}

void Table::text(std::string_view name, std::string& into, std::size_t longest) const {
    read(name, [&](const Value& value) {
        if (first_letters(value.text(), longest) != value.text()) {
            value.fail(fmt::format("\"{}\" may have at most {} letters", name, longest));
        }
        into = value.text();
    });
}

void Table::art(std::string_view name, std::string& into, Art kind) const {
    read(name, [&](const Value& value) { into = art_named(value, kind); });
}

std::string Table::art_named(const Value& name, Art kind) const {
    return reading.origin == StageOrigin::replay
               ? or_stand_in(kind, name.text())
               : std::string(names_of(kind)[name.choice(name_of(kind), names_of(kind))]);
}

void Table::time(std::string_view name, Ticks& into, double low, double high) const {
    read(name, [&](const Value& value) { into = ticks_in(value.number(low, high)); });
}

void Table::rate(std::string_view name, float& into, float low, float high) const {
    read(name, [&](const Value& value) {
        into = per_second(static_cast<float>(value.number(low, high)));
    });
}

std::vector<Value> Table::items_of(const Value& list, std::size_t most) {
    std::vector<Value> items = list.is_table() ? std::vector{list} : list.items();
    if (items.size() > most) {
        items[most].fail(fmt::format("this list may have at most {} items", most));
    }
    return items;
}

std::vector<float> read_numbers(const Value& value, std::size_t fewest, std::size_t most,
                                std::string_view example) {
    if (!value.is_list() || value.items().size() < fewest || value.items().size() > most) {
        value.fail(fmt::format("this should be written like {}", example));
    }

    std::vector<float> numbers;
    for (const Value& item : value.items()) {
        numbers.push_back(static_cast<float>(item.number(-farthest, farthest)));
    }
    return numbers;
}

Vec2 read_point(const Value& value) {
    const std::vector<float> numbers = read_numbers(value, 2, 2, "[x, y]");
    return {numbers[0], numbers[1]};
}

Ticks ticks_in(double time_in_seconds) {
    return std::llround(time_in_seconds * ticks_per_second);
}

}  // namespace starsweep
