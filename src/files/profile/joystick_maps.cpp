#include "starsweep/files/profile/joystick_maps.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

namespace starsweep {
namespace {

constexpr std::size_t model_digits = 32;

// SDL numbers each kind of control in a byte.
constexpr int highest_control = 255;

constexpr std::array<std::string_view, 4> control_kinds{"button", "hat", "axis", "trigger"};

std::vector<std::string_view> directions_of(JoystickControl::Kind kind) {
    if (kind == JoystickControl::Kind::button) {
        return {""};
    }
    if (kind == JoystickControl::Kind::hat) {
        return {"up", "right", "down", "left"};
    }
    return {"-", "+"};
}

std::optional<JoystickControl> control_named(const std::string& text) {
    std::istringstream words(text);
    std::string kind_word;
    int number = 0;
    if (!(words >> kind_word >> number) || number < 0 || number > highest_control) {
        return std::nullopt;
    }

    std::string direction_word;
    std::string surplus;
    words >> direction_word >> surplus;

    const auto kind_index = find_name(kind_word, control_kinds);
    if (!kind_index || !surplus.empty()) {
        return std::nullopt;
    }

    const auto kind = static_cast<JoystickControl::Kind>(*kind_index);
    const auto direction = find_name(direction_word, directions_of(kind));
    if (!direction) {
        return std::nullopt;
    }
    return JoystickControl{kind, static_cast<std::size_t>(number), *direction};
}

JoystickControl read_control(const Value& value, const JoystickMap& so_far) {
    const auto control = control_named(value.text());
    if (!control) {
        value.fail(fmt::format(
            R"({} is not a control; write one like "button 3", "hat 0 up", "axis 1 -" or )"
            R"("trigger 2 +", with a number from 0 to {})",
            in_quotes(value.text()), highest_control));
    }
    if (const auto other = so_far.part_of(*control)) {
        value.fail(fmt::format("{} already stands for {}", in_quotes(value.text()),
                               in_quotes(pad_parts.at(*other))));
    }
    return *control;
}

JoystickMap read_joystick(const Value& table, Problems& problems) {
    std::vector<std::string_view> names(pad_parts.begin(), pad_parts.end());
    names.emplace_back("name");

    JoystickMap map;
    for (const Value& value : table.entries()) {
        noting(problems, [&] {
            const std::size_t index = value.entry_choice(names);
            table.find(names[index]);  // refuses a name that is given twice

            if (index == pad_parts.size()) {
                map.name = value.text();
            } else if (!value.text().empty()) {
                map.controls.at(index) = read_control(value, map);
            }
        });
    }

    // Such a map would silence a pad that works without it.
    if (map.controls == JoystickMap().controls) {
        table.fail(R"(this joystick has no controls; give it some, such as a = "button 0")");
    }
    return map;
}

std::string read_model(const Value& table) {
    std::string model = lower_case(table.name());
    if (model.size() != model_digits ||
        model.find_first_not_of("0123456789abcdef") != std::string::npos) {
        table.fail(fmt::format(
            "{} is not a joystick's id, which is {} hexadecimal digits in [ ]; map the joystick "
            "in Controls to have its id written here",
            in_quotes(table.name()), model_digits));
    }
    return model;
}

}  // namespace

std::string control_name(const JoystickControl& control) {
    const std::string_view direction = directions_of(control.kind).at(control.direction);
    return fmt::format("{} {}{}{}", control_kinds.at(static_cast<std::size_t>(control.kind)),
                       control.number, direction.empty() ? "" : " ", direction);
}

std::optional<std::size_t> JoystickMap::part_of(const JoystickControl& control) const {
    const auto found = std::find(controls.begin(), controls.end(), control);
    if (found == controls.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - controls.begin());
}

JoystickMaps read_joystick_maps(const Value& document, Problems& problems) {
    JoystickMaps maps;
    for (const Value& table : document.entries()) {
        if (same_name(table.name(), "version")) {
            continue;
        }
        noting(problems, [&] {
            const std::string model = read_model(table);
            if (maps.contains(model)) {
                table.fail("this joystick is given twice, in different letter cases");
            }
            maps.emplace(model, read_joystick(table, problems));
        });
    }
    return maps;
}

std::string write_joystick_maps(const JoystickMaps& maps) {
    std::string text;
    for (const auto& [model, map] : maps) {
        text += fmt::format("{}[{}]\nname = {}\n", text.empty() ? "" : "\n", model,
                            toml_string(map.name));
        for (std::size_t part = 0; part < pad_parts.size(); ++part) {
            if (const auto& control = map.controls[part]) {
                text += fmt::format("{} = \"{}\"\n", pad_parts[part], control_name(*control));
            }
        }
    }
    return text;
}

}  // namespace starsweep
