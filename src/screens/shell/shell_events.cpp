// How the shell hands each event to the ship, the menus or the screen on top.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/menus/joystick_screen.hpp"
#include "starsweep/screens/shell/drops.hpp"
#include "starsweep/screens/shell/shell.hpp"

namespace starsweep {
namespace {

// A mouse that is only nudged does not take over from the keyboard or the pad.
constexpr float nudge = 12;

bool is_from_pad(const ButtonEvent& button) {
    return button.device == Device::pad;
}

bool is_from_pad(const auto& /*event*/) {
    return true;
}

}  // namespace

void Shell::handle(const Event& event) {
    settle();
    if (!closed()) {
        std::visit(
            [this](const auto& what) {
                if constexpr (requires { what.pad; }) {
                    auto seated = what;
                    seated.pad = is_from_pad(what) ? context_.across(what.pad) : what.pad;
                    on(seated);
                } else {
                    on(what);
                }
            },
            event);
        settle();
    }
}

void Shell::on(const ButtonEvent& button) {
    on_button(button, button.device);
}

// A finger's press may stand for the mouse's, and then the device that was used is not the
// button's.
void Shell::on_button(const ButtonEvent& button, Device used) {
    if (guard_.is_echo(button, context_.pointer, context_.time)) {
        return;
    }
    guard_.note(button, context_.pointer, context_.time);
    if (button.down && button.device != Device::mouse &&
        context_.is_bound_to(Action::fire, button) &&
        guard_.is_still_firing(context_.screens.top().has_ship(), context_.time)) {
        return;
    }
    context_.last_stirred = context_.time;
    if (button.down) {
        take_up(used);
        pointer_at_rest_ = context_.pointer;
        if (use_shortcut(button)) {
            return;
        }
    }

    if (used == button.device) {
        tell_ship(button);
    }
    const auto command = commands_.from_button(button);
    if (context_.screens.top().on_button(button)) {
        commands_.stop_repeating();
    } else {
        obey(command);
    }
}

void Shell::on(const PointerEvent& pointer) {
    context_.pointer = pointer.pixel;
    if (context_.device == Device::mouse || !pointer_at_rest_ ||
        length(pointer.pixel - *pointer_at_rest_) > nudge) {
        take_up(Device::mouse);
        context_.last_stirred = context_.time;
        context_.screens.top().on_pointer();
    }
}

void Shell::on(const TouchEvent& touch) {
    Fingers& fingers = context_.fingers;
    std::optional<ButtonEvent> button;

    if (touch.phase == TouchEvent::Phase::down) {
        const auto buttons =
            awaiting_pictures_ ? std::nullopt : context_.screens.top().touch_buttons();
        button = buttons ? fingers.land_in_game(touch, *buttons) : fingers.land_in_menu(touch);
        context_.pointer = button ? touch.pixel : context_.pointer;
    } else if (touch.phase == TouchEvent::Phase::up) {
        button = fingers.lift(touch);
    } else if (fingers.move(touch); fingers.is_the_mouse(touch)) {
        context_.pointer = touch.pixel;
        context_.last_stirred = context_.time;
        context_.screens.top().on_pointer();
    }

    if (button) {
        on_button(*button, Device::touch);
    }
}

void Shell::on(const WheelEvent& wheel) {
    context_.last_stirred = context_.time;
    context_.screens.top().on_wheel(wheel.steps);
}

void Shell::on(const StickEvent& stick) {
    context_.input.move_stick(stick);
    if (without_drift(stick.position) != Vec2{} && context_.device != Device::pad) {
        take_up(Device::pad);
        pointer_at_rest_ = context_.pointer;
        context_.last_stirred = context_.time;
    }
    obey(commands_.from_stick(stick));
}

void Shell::on(const TextEvent& text) {
    context_.last_stirred = context_.time;
    if (!guard_.key_is_spent()) {
        context_.screens.top().on_text(text.text);
    }
}

void Shell::on(const PadEvent& pad) {
    context_.pads_plugged.at(context_.across(pad.pad)) = pad.plugged;
    context_.notices.tell(
        fmt::format("Player {}'s pad is {}.", pad.pad + 1, pad.plugged ? "ready" : "unplugged"));

    if (!pad.plugged) {
        context_.input.release_pad(pad.pad);
        commands_ = {};
        context_.screens.top().on_away();
    }
}

void Shell::on(const RepeatEvent& repeat) {
    context_.last_stirred = context_.time;
    if (!guard_.key_is_spent()) {
        context_.screens.top().on_repeat(repeat.name);
    }
}

void Shell::on(const JoystickEvent& joystick) {
    on_joystick(context_, joystick);
}

void Shell::on(const DropEvent& drop) {
    on(AwayEvent{});
    receive_drop(context_, drop.file);
}

void Shell::on(const AwayEvent& /*away*/) {
    context_.input.release_all();
    context_.fingers = {};
    guard_.forget_key();
    commands_ = {};
    context_.screens.top().on_away();
}

void Shell::on(const ExposeEvent& /*expose*/) {
    context_.last_stirred = context_.time;
}

void Shell::on(const QuitEvent& /*quit*/) {
    close();
}

void Shell::take_up(Device used) {
    // The buttons on the glass go, and one that was latched could no longer be let go.
    if (std::exchange(context_.device, used) == Device::touch && used != Device::touch &&
        context_.players == 1) {
        context_.input.release_touch();
    }

    if (used == Device::mouse) {
        context_.input.follow_pointer();
    } else if (used == Device::touch) {
        context_.input.ignore_pointer();
    }
}

// A press in a menu is not for the ship, however long it is held. Focus can be made ready there.
void Shell::tell_ship(const ButtonEvent& button) {
    const Bindings& bindings = context_.settings().bindings;
    const auto bound = bindings.find(button.device, button.name, button.pad);
    if (!button.down || context_.screens.top().has_ship() ||
        (bound && bound->action == Action::focus)) {
        context_.input.press_or_release(button, bindings);
    }
}

bool Shell::use_shortcut(const ButtonEvent& button) {
    const auto is = [&button](std::string_view key) {
        return button.is_press_of(Device::keyboard, key);
    };

    if (is("F11") || (button.alt && (is("Return") || is("Keypad Enter")))) {
        context_.set(&Settings::fullscreen, !context_.settings().fullscreen);
        return true;
    }
    const Screen& top = context_.screens.top();
    if (is("F12") || (top.has_scene() &&
                      as_function_key(button, context_).is_press_of(Device::keyboard, "F12"))) {
        screenshot_wanted_ = true;
        return true;
    }
    return button.is_press_of(Device::mouse, "left") && click_prompt();
}

bool Shell::click_prompt() {
    const std::vector<Prompt> shown = prompts();
    for (std::size_t index = 0; index < std::min(shown.size(), prompt_areas_.size()); ++index) {
        if (shown[index].action && prompt_areas_[index].contains(context_.pointer_on_page())) {
            shown[index].action();
            return true;
        }
    }
    return false;
}

void Shell::obey(std::optional<Command> command) {
    if (command && !closed()) {
        context_.last_stirred = context_.time;
        context_.screens.top().on_command(*command);
    }
}

}  // namespace starsweep
