// Turns the keyboard, the mouse and the pads into the players' input for each tick.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "starsweep/engine/key_latch.hpp"
#include "starsweep/screens/input/events.hpp"

namespace starsweep {

/// A stick inside this circle is at rest, whatever it says.
constexpr float dead_zone = 0.25F;

/// Zero inside the dead zone, and growing evenly to a length of 1 beyond it.
Vec2 without_drift(Vec2 stick);

class PlayerInput {
public:
    void press_or_release(const ButtonEvent& button, const Bindings& bindings);
    void move_stick(const StickEvent& stick);

    /// Undoes the press that has just been made, which was not meant for the ship.
    void take_back(ButtonEvent press, const Bindings& bindings);

    /// The ship follows the pointer from now until a key or a stick steers it.
    void follow_pointer() { following_pointer_ = true; }
    void ignore_pointer() { following_pointer_ = false; }

    bool following_pointer() const { return following_pointer_; }

    /// Lets go of all that a device was holding.
    void release_pad(std::size_t pad);
    void release_touch();
    void release_all();

    /// Lets go of every button but those for focus, which do nothing by themselves.
    void release_buttons();

    /// Whether any player is holding it.
    bool held(Action action) const;

    /// The input for the next tick. With one ship, both players' controls fly it.
    Input take(std::size_t players, std::optional<Vec2> pointer_in_field, bool auto_fire);

private:
    struct Held {
        Device device;
        std::string name;
        std::size_t pad;
        BindingSlot place;
    };

    template <class Which>
    void release_if(Which which);

    std::vector<Held> held_;
    std::array<KeyLatch, max_players> latches_;
    std::array<Vec2, max_players> sticks_;
    bool following_pointer_ = false;
    std::size_t players_ = 1;
};

}  // namespace starsweep
