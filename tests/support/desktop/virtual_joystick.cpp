#include "support/desktop/virtual_joystick.hpp"

namespace starsweep {

JoystickModel known_pad(Uint16 product) {
    return {product, SDL_CONTROLLER_BUTTON_MAX, 0, {0, 0, 0, 0, -32768, -32768}, true, "Pad"};
}

VirtualJoystick::VirtualJoystick(const JoystickModel& model) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = model.known ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN;
    description.naxes = static_cast<Uint16>(model.rests.size());
    description.nbuttons = model.buttons;
    description.nhats = model.hats;
    description.vendor_id = 1;
    description.product_id = model.product;
    description.name = model.name;
    handle = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));

    for (std::size_t axis = 0; axis < model.rests.size(); ++axis) {
        SDL_JoystickSetVirtualAxis(handle, static_cast<int>(axis), model.rests[axis]);
    }
}

VirtualJoystick::~VirtualJoystick() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(handle)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(handle);
}

PadRig::PadRig() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
}

void PadRig::pump() {
    // The second time is for what a change of map sets off.
    for (int frame = 0; frame < 2; ++frame) {
        for (const Event& event : devices.poll(1)) {
            if (const auto* button = std::get_if<ButtonEvent>(&event); button && button->down) {
                presses.push_back(*button);
            }
            shell.handle(event);
        }
        devices.use(profile.joysticks.get());
    }
}

void PadRig::set_button(const VirtualJoystick& joystick, int button, bool down) {
    SDL_JoystickSetVirtualButton(joystick.handle, button, down ? SDL_PRESSED : SDL_RELEASED);
    pump();
}

void PadRig::set_hat(const VirtualJoystick& joystick, Uint8 directions) {
    SDL_JoystickSetVirtualHat(joystick.handle, 0, directions);
    pump();
}

void PadRig::set_axis(const VirtualJoystick& joystick, int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(joystick.handle, axis, value);
    pump();
}

void PadRig::press(const VirtualJoystick& joystick, int button) {
    pump();
    set_button(joystick, button, true);
    set_button(joystick, button, false);
}

}  // namespace starsweep
