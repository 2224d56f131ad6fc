#include "joystick.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace starsweep {
namespace {

std::string model_of(SDL_Joystick* joystick) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), text.data(),
                              static_cast<int>(text.size()));
    return text.data();
}

// A device may call itself any bytes at all, and its name has to go into a UTF-8 file.
std::string plain_name_of(SDL_Joystick* joystick) {
    const char* given = SDL_JoystickName(joystick);
    std::string name = given == nullptr ? "" : given;
    std::erase_if(name, [](char letter) { return letter < ' ' || letter > '~'; });
    return name.find_first_not_of(' ') == std::string::npos ? "The joystick" : name;
}

}  // namespace

float axis_position(Sint16 value) {
    return std::max(static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
}

Joystick::Joystick(Owner handle)
    : handle_(std::move(handle)),
      id_(SDL_JoystickInstanceID(handle_.get())),
      model_(model_of(handle_.get())),
      name_(plain_name_of(handle_.get())) {
    // Read it now, or a switch that is always on would seem to be pressed as it is plugged in.
    SDL_JoystickUpdate();

    SDL_Joystick* device = handle_.get();
    for (int button = 0; button < SDL_JoystickNumButtons(device); ++button) {
        state_.buttons.push_back(SDL_JoystickGetButton(device, button) == SDL_PRESSED);
    }
    for (int hat = 0; hat < SDL_JoystickNumHats(device); ++hat) {
        state_.hats.push_back(SDL_JoystickGetHat(device, hat));
    }
    state_.axes.resize(static_cast<std::size_t>(std::max(SDL_JoystickNumAxes(device), 0)));
    learn_rests();
}

JoystickEvent::Change Joystick::follow(const SDL_Event& event) {
    learn_rests();

    if (event.type == SDL_JOYAXISMOTION) {
        if (event.jaxis.axis < state_.axes.size()) {
            state_.axes[event.jaxis.axis].position = axis_position(event.jaxis.value);
        }
    } else if (event.type == SDL_JOYHATMOTION) {
        if (event.jhat.hat < state_.hats.size()) {
            state_.hats[event.jhat.hat] = event.jhat.value;
        }
    } else if (event.jbutton.button < state_.buttons.size()) {
        const bool was_down = state_.buttons[event.jbutton.button];
        const bool down = event.jbutton.state == SDL_PRESSED;
        state_.buttons[event.jbutton.button] = down;
        if (down && !was_down) {
            return JoystickEvent::Change::pressed;
        }
    }
    return JoystickEvent::Change::moved;
}

JoystickEvent Joystick::report(JoystickEvent::Change change, bool mapped) const {
    return {change, id_, model_, name_, mapped, state_};
}

std::string Joystick::identity() const {
    const char* serial = SDL_JoystickGetSerial(handle_.get());
    return model_ + (serial == nullptr ? "" : serial);
}

// SDL sends no event for an axis until it first moves, and may learn late where it rests.
void Joystick::learn_rests() {
    for (std::size_t number = 0; number < state_.axes.size(); ++number) {
        Sint16 first = 0;
        if (SDL_JoystickGetAxisInitialState(handle_.get(), static_cast<int>(number), &first) ==
            SDL_TRUE) {
            if (const float rest = axis_position(first); rest != state_.axes[number].rest) {
                state_.axes[number] = {rest, rest};
            }
        }
    }
}

}  // namespace starsweep
