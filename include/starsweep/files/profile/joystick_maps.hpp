// The joysticks that the player has mapped, and their form in joysticks.toml.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "starsweep/files/io/document.hpp"

namespace starsweep {

constexpr int joystick_maps_version = 1;

/// One thing to push on a joystick: a button, or one direction of a hat or an axis.
struct JoystickControl {
    /// An axis rests in the middle of its travel, and a trigger at one end.
    enum class Kind { button, hat, axis, trigger };

    Kind kind = Kind::button;
    std::size_t number = 0;

    /// For a hat, 0 to 3, clockwise from up. For an axis or a trigger, 0 is minus and 1 is plus.
    std::size_t direction = 0;

    bool operator==(const JoystickControl&) const = default;
};

/// As the file spells it: "button 3", "hat 0 up", "axis 1 -" or "trigger 2 +".
std::string control_name(const JoystickControl& control);

/// The parts of an ordinary pad that a control can stand for: its stick, and then its buttons.
constexpr std::array<std::string_view, 19> pad_parts{
    "up",           "down", "left",      "right",  "a",       "b", "start", "rightshoulder",
    "leftshoulder", "dpup", "dpdown",    "dpleft", "dpright", "x", "y",     "lefttrigger",
    "righttrigger", "back", "rightstick"};

/// Places in `pad_parts`.
namespace pad_part {
constexpr std::size_t up = 0;
constexpr std::size_t down = 1;
constexpr std::size_t left = 2;
constexpr std::size_t right = 3;
constexpr std::size_t a = 4;
constexpr std::size_t dpup = 9;
}  // namespace pad_part

struct JoystickMap {
    std::string name{};  ///< only for people who read the file
    std::array<std::optional<JoystickControl>, pad_parts.size()> controls{};

    /// The part that a control stands for.
    std::optional<std::size_t> part_of(const JoystickControl& control) const;

    bool operator==(const JoystickMap&) const = default;
};

/// By model, which is SDL's GUID in lower case.
using JoystickMaps = std::map<std::string, JoystickMap>;

JoystickMaps read_joystick_maps(const Value& document, Problems& problems);
std::string write_joystick_maps(const JoystickMaps& maps);

}  // namespace starsweep
