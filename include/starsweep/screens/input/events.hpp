// What the player and the desktop can do to the game, with no trace of the library that saw it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

#include "starsweep/core/vec2.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/screens/input/joystick_event.hpp"

namespace starsweep {

/// A key, a mouse button or a pad button went down or up. A held key does not repeat.
struct ButtonEvent {
    Device device = Device::keyboard;
    std::string name{};
    bool down = true;
    std::size_t pad = 0;  ///< whose pad it is
    bool alt = false;

    bool is_press_of(Device of_device, std::string_view button) const {
        return down && device == of_device && name == button;
    }
};

/// A key that is held has repeated. That counts only for typing.
struct RepeatEvent {
    std::string name;
};

struct PointerEvent {
    Vec2 pixel;
};

struct TouchEvent {
    enum class Phase { down, move, up };

    Phase phase;
    std::int64_t finger;
    Vec2 pixel;
};

struct WheelEvent {
    int steps;  ///< positive is away from the player
};

/// A pad's left stick, as it reports itself: drift and all.
struct StickEvent {
    std::size_t pad;
    Vec2 position;
};

struct TextEvent {
    std::string text;
};

struct PadEvent {
    std::size_t pad;
    bool plugged;
};

/// The player is not there: focus was lost, the window was minimised, or the machine slept.
struct AwayEvent {};

/// The window must be drawn again.
struct ExposeEvent {};

/// A file or a folder has been dropped on the window.
struct DropEvent {
    std::filesystem::path file;
};

struct QuitEvent {};

using Event =
    std::variant<ButtonEvent, PointerEvent, TouchEvent, WheelEvent, StickEvent, TextEvent, PadEvent,
                 RepeatEvent, JoystickEvent, DropEvent, AwayEvent, ExposeEvent, QuitEvent>;

}  // namespace starsweep
