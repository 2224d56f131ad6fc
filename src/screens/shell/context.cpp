#include "starsweep/screens/shell/context.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {

bool Context::upright() const {
    return window_is_tall() && !screens.empty() && screens.top().fits_upright();
}

float Context::page_scale() const {
    const Size page = upright() ? upright_page_size : page_size;
    return std::min(window.width / page.width, window.height / page.height);
}

Rect Context::page_reach() const {
    return Rect::around(half(upright() ? upright_page_size : page_size),
                        window * (1 / page_scale()));
}

Pen Context::page_pen(const Pen& window_pen) const {
    return window_pen.scaled(page_scale()).moved(page_reach().top_left() * -1);
}

Vec2 Context::pointer_on_page() const {
    return page_reach().top_left() + pointer * (1 / page_scale());
}

GameOptions Context::choices_for(const Mode& mode) const {
    GameOptions game = mode.offers(Choice::ship) ? last_choices : GameOptions{};
    game.mode = &mode;
    return game;
}

void Context::seat(std::size_t count) {
    players = count;
    const bool swap = swaps_pads_for(count);
    if (std::exchange(pads_swapped, swap) != swap) {
        input.release_pad(0);
        input.release_pad(1);
    }
}

bool Context::is_bound_to(Action action, const ButtonEvent& button) const {
    const auto bound = settings().bindings.find(button.device, button.name, button.pad);
    return bound && bound->action == action &&
           (bound->player < players || button.device == Device::pad);
}

Device Context::device_of(std::size_t player) const {
    if (players == 1) {
        return device;
    }
    if (pads_plugged[across(player)]) {
        return Device::pad;
    }
    return player == 0 && device != Device::pad ? device : Device::keyboard;
}

std::vector<std::string> Context::buttons_for(Action action, std::size_t player) const {
    if (device_of(player) == Device::touch) {
        return {action == Action::fire ? "Tap"
                                       : std::string(action_names.at(std::to_underlying(action)))};
    }

    // A mouse has few buttons, so the keyboard stands in for it.
    for (const Device wanted : {device_of(player), Device::keyboard}) {
        for (std::size_t slot = 0; slot < slot_devices.size(); ++slot) {
            const std::string& button = settings().bindings.at({player, action, slot});
            if (slot_devices[slot] == wanted && !button.empty()) {
                const std::string label = host.label(wanted, button);
                return {wanted == Device::mouse ? label + " button" : label};
            }
        }
    }
    return {};
}

std::vector<std::string> Context::pause_buttons() const {
    if (device == Device::pad || device == Device::touch) {
        return buttons_for(Action::pause);
    }
    return {device == Device::mouse ? "The corner button" : "Escape"};
}

std::vector<std::string> Context::steering_buttons(std::size_t player) const {
    if (const Device used = device_of(player); used != Device::keyboard) {
        return {used == Device::mouse ? "Mouse" : used == Device::touch ? "Drag" : "Stick"};
    }

    std::vector<std::string> buttons;
    for (const Action action : {Action::left, Action::up, Action::down, Action::right}) {
        for (const std::string& button : buttons_for(action, player)) {
            buttons.push_back(button);
        }
    }
    return buttons;
}

}  // namespace starsweep
