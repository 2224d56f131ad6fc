// Joysticks made of software, and the game with real devices to plug them into.
#pragma once

#include <optional>
#include <vector>

#include <SDL.h>

#include "starsweep/platform/devices.hpp"

#include "support/rig.hpp"

namespace starsweep {

struct JoystickModel {
    Uint16 product = 1;
    Uint16 buttons = 8;
    Uint16 hats = 1;
    std::vector<Sint16> rests{};  ///< of each axis
    bool known = false;           ///< whether SDL has a mapping for it
    const char* name = "Arcade Stick";
};

JoystickModel known_pad(Uint16 product);

/// Plugged in for as long as it lives.
class VirtualJoystick {
public:
    explicit VirtualJoystick(const JoystickModel& model);
    VirtualJoystick(const VirtualJoystick&) = delete;
    VirtualJoystick& operator=(const VirtualJoystick&) = delete;
    ~VirtualJoystick();

    SDL_Joystick* handle;
};

struct PadRig : Rig {
    PadRig();

    /// What a frame of the desktop does, and in the same order.
    void pump();

    void set_button(const VirtualJoystick& joystick, int button, bool down);
    void set_hat(const VirtualJoystick& joystick, Uint8 directions);
    void set_axis(const VirtualJoystick& joystick, int axis, Sint16 value);
    void press(const VirtualJoystick& joystick, int button);

    /// What the players' ships would be told now.
    Input input() { return context().input.take(max_players, std::nullopt, false); }

    Devices devices;
    std::vector<ButtonEvent> presses;
};

}  // namespace starsweep
