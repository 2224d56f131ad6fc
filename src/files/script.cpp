#include "starsweep/files/script.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "starsweep/engine/key_latch.hpp"
#include "starsweep/files/io/document.hpp"

namespace starsweep {
namespace {

constexpr std::int64_t script_version = 1;

// In the order of `Verb`, after "ms".
constexpr std::array<std::string_view, 5> input_names{"ms", "press", "hold", "release", "place"};
enum class Verb { press = 1, hold, release, place };

struct Order {
    double ms = 0;
    Verb verb = Verb::press;
    Key key = Key::fire;
    Vec2 place{};
};

double read_ms(const Value& value) {
    return value.number(0, in_seconds(longest_game) * 1000);
}

Ticks first_tick_from(double ms) {
    return static_cast<Ticks>(std::ceil(ms * ticks_per_second / 1000));
}

Vec2 read_corner(const Value& value) {
    const std::vector<Value> numbers = value.items();
    if (numbers.size() != 2) {
        value.fail("\"place\" needs two numbers, as in [467, 576]");
    }
    return {static_cast<float>(numbers[0].number(-farthest_point, farthest_point)),
            static_cast<float>(numbers[1].number(-farthest_point, farthest_point))};
}

void read_input(const Value& input, std::vector<Order>& orders) {
    input.allow_only(input_names);
    const double ms = read_ms(input.require("ms"));
    if (input.entries().size() == 1) {
        input.fail("this input does nothing; add press, hold, release or place");
    }

    for (const Value& entry : input.entries()) {
        const auto verb = static_cast<Verb>(entry.entry_choice(input_names));
        if (verb == Verb::place) {
            orders.push_back({.ms = ms, .verb = verb, .place = read_corner(entry)});
        } else if (verb >= Verb::press) {
            orders.push_back(
                {.ms = ms, .verb = verb, .key = all_keys[entry.choice("key", key_names)]});
        }
    }
}

Tape tape_of(std::vector<Order> orders) {
    std::ranges::stable_sort(orders, {}, &Order::ms);

    Tape tape;
    KeyLatch keys;
    for (auto order = orders.begin(); order != orders.end();) {
        const Ticks tick = first_tick_from(order->ms);
        Controls controls;
        for (; order != orders.end() && first_tick_from(order->ms) == tick; ++order) {
            switch (order->verb) {
            case Verb::press:
                keys.tap(order->key);
                break;
            case Verb::hold:
                keys.press(order->key);
                break;
            case Verb::release:
                keys.release(order->key);
                break;
            case Verb::place:
                controls.place = order->place;
                break;
            }
        }

        controls.keys = keys.take();
        tape.record(tick, {controls});

        // A tick later the taps are over, and only what is held remains.
        tape.record(tick + 1, {Controls{.keys = keys.take()}});
    }
    return tape;
}

}  // namespace

Script parse_script(std::string_view text, const std::string& file) {
    const Value document = Value::parse(text, file);
    check_version(document, file, script_version);
    document.allow_only(std::array<std::string_view, 3>{"version", "end_ms", "inputs"});

    std::vector<Order> orders;
    if (const auto inputs = document.find("inputs")) {
        for (const Value& input : inputs->items()) {
            read_input(input, orders);
        }
    }

    Script script{tape_of(std::move(orders)), std::nullopt};
    if (const auto end = document.find("end_ms")) {
        script.end = first_tick_from(read_ms(*end));
    }
    return script;
}

Script load_script(const std::filesystem::path& path) {
    return parse_script(read_file(path, script_size_limit), path.string());
}

}  // namespace starsweep
