// Which key, mouse button and pad button does what, for each player.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/engine/input.hpp"

namespace starsweep {

/// A touch screen's buttons are drawn by the game and named for their actions, so it has no slots.
enum class Device { keyboard, mouse, pad, touch };

/// The ship's keys, in the order of `Key`, and then those that work the game itself.
enum class Action { left, right, up, down, fire, focus, bomb, rewind, pause };

constexpr std::array<std::string_view, 9> action_names{"left",  "right", "up",     "down", "fire",
                                                       "focus", "bomb",  "rewind", "pause"};

/// Each action has two keys, a mouse button and a pad button.
constexpr std::array slot_devices{Device::keyboard, Device::keyboard, Device::mouse, Device::pad};

struct BindingSlot {
    std::size_t player = 0;
    Action action = Action::left;
    std::size_t slot = 0;

    Device device() const { return slot_devices.at(slot); }
    bool operator==(const BindingSlot&) const = default;
};

/// The names of all the buttons that each device has. Keys are named for their place on a US
/// keyboard, whatever the layout.
using ButtonNames = std::array<std::vector<std::string>, 3>;

/// Escape, F3, F5 to F8, F11 and F12 work the game itself, and always do.
bool reserved_key(std::string_view name);

/// Our name for a key that some systems call otherwise, such as "Left Option". Settings of version
/// 1 may hold those names.
std::optional<std::string_view> key_also_called(std::string_view name);

class Bindings {
public:
    /// The defaults.
    Bindings();

    /// The button's name, or nothing.
    const std::string& at(const BindingSlot& place) const;

    /// If the button already does something else, the two swap.
    void bind(const BindingSlot& place, const std::string& button);

    /// What a button does. The players share the keyboard and mouse, but each has a pad.
    std::optional<BindingSlot> find(Device device, std::string_view button,
                                    std::size_t pad_player) const;

    bool operator==(const Bindings&) const = default;

private:
    using Slots = std::array<std::string, slot_devices.size()>;

    std::string& edit(const BindingSlot& place);

    std::array<std::array<Slots, action_names.size()>, max_players> buttons_;
};

}  // namespace starsweep
