// One open joystick, with no meaning given to its controls.
#pragma once

#include <string>

#include "starsweep/screens/input/joystick_event.hpp"

#include "sdl.hpp"

namespace starsweep {

/// One of SDL's axis values, as a number from -1 to 1.
float axis_position(Sint16 value);

class Joystick {
public:
    using Owner = Handle<SDL_Joystick, SDL_JoystickClose>;

    explicit Joystick(Owner handle);

    /// Takes in an event about one of its buttons, hats or axes.
    JoystickEvent::Change follow(const SDL_Event& event);
    JoystickEvent report(JoystickEvent::Change change, bool mapped) const;

    SDL_Joystick* handle() const { return handle_.get(); }
    int id() const { return id_; }
    const std::string& model() const { return model_; }
    const JoystickState& state() const { return state_; }

    /// The model, and the serial number if it has one.
    std::string identity() const;

private:
    void learn_rests();

    Owner handle_;
    int id_;
    std::string model_;
    std::string name_;
    JoystickState state_;
};

}  // namespace starsweep
