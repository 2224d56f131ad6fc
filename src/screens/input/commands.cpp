#include "starsweep/screens/input/commands.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace starsweep {
namespace {

using namespace std::chrono_literals;

constexpr Duration first_repeat = 380ms;
constexpr Duration next_repeat = 90ms;

// A stick counts once it is past the first, and again only after it has come back inside the
// second.
constexpr float tilted = 0.6F;
constexpr float centred = 0.4F;

struct Shortcut {
    Device device;
    std::string_view button;
    Command command;
};

constexpr std::array<Shortcut, 19> shortcuts{{
    {Device::keyboard, "Up", Command::up},
    {Device::keyboard, "W", Command::up},
    {Device::keyboard, "Down", Command::down},
    {Device::keyboard, "S", Command::down},
    {Device::keyboard, "Left", Command::left},
    {Device::keyboard, "A", Command::left},
    {Device::keyboard, "Right", Command::right},
    {Device::keyboard, "D", Command::right},
    {Device::keyboard, "Return", Command::confirm},
    {Device::keyboard, "Keypad Enter", Command::confirm},
    {Device::keyboard, "Escape", Command::back},
    {Device::mouse, "right", Command::back},
    {Device::pad, "dpup", Command::up},
    {Device::pad, "dpdown", Command::down},
    {Device::pad, "dpleft", Command::left},
    {Device::pad, "dpright", Command::right},
    {Device::pad, "a", Command::confirm},
    {Device::pad, "start", Command::confirm},
    {Device::pad, "b", Command::back},
}};

Command direction_of(Vec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y)) {
        return stick.x < 0 ? Command::left : Command::right;
    }
    return stick.y < 0 ? Command::up : Command::down;
}

}  // namespace

std::optional<Command> Commands::from_button(const ButtonEvent& button) {
    const auto shortcut = std::ranges::find_if(shortcuts, [&button](const Shortcut& candidate) {
        return candidate.device == button.device && candidate.button == button.name;
    });
    if (shortcut == shortcuts.end()) {
        return std::nullopt;
    }

    if (button.down) {
        return shortcut->command < Command::confirm ? hold(shortcut->command) : shortcut->command;
    }
    if (held_ == shortcut->command) {
        held_.reset();
    }
    return std::nullopt;
}

std::optional<Command> Commands::from_stick(const StickEvent& stick) {
    std::optional<Command>& tilt = tilts_.at(stick.pad);

    if (length(stick.position) < centred) {
        if (held_ == tilt) {
            held_.reset();
        }
        tilt.reset();
    } else if (length(stick.position) > tilted && tilt != direction_of(stick.position)) {
        tilt = direction_of(stick.position);
        return hold(*tilt);
    }
    return std::nullopt;
}

std::optional<Command> Commands::repeat(Duration elapsed) {
    until_repeat_ -= elapsed;
    if (until_repeat_ > Duration::zero()) {
        return std::nullopt;
    }

    until_repeat_ = next_repeat;
    return held_;
}

Command Commands::hold(Command direction) {
    held_ = direction;
    until_repeat_ = first_repeat;
    return direction;
}

}  // namespace starsweep
