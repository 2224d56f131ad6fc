#include "starsweep/screens/shell/shell.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/menus/joystick_screen.hpp"
#include "starsweep/screens/menus/resume_screen.hpp"
#include "starsweep/screens/menus/title_screen.hpp"
#include "starsweep/screens/shell/download_card.hpp"
#include "starsweep/screens/shell/drops.hpp"
#include "starsweep/screens/widgets/prompts.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr double transition_seconds = 0.25;

// How far a scene is dimmed behind a menu.
constexpr float deepest_veil = 0.78F;

// After anything happens, frames go on for long enough to finish the animation it began.
constexpr double settling_seconds = 0.4;

// A mouse that is only nudged does not take over from the keyboard or the pad.
constexpr float nudge = 12;

bool is_from_pad(const ButtonEvent& button) {
    return button.device == Device::pad;
}

bool is_from_pad(const auto& /*event*/) {
    return true;
}

}  // namespace

Shell::Shell(Host& host, Profile& profile, Notices& notices, Executor executor)
    : context_{host, profile, notices, std::move(executor)} {
    if (host.web_page() != nullptr && host.web_page()->touch_comes_first()) {
        context_.device = Device::touch;
    }
    recover_games(context_);
    context_.open<TitleScreen>();
    settle();
}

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

void Shell::update(Duration elapsed) {
    context_.time += in_seconds(elapsed);
    context_.notices.update(in_seconds(elapsed));

    settle();
    obey(commands_.repeat(elapsed));

    if (!closed()) {
        was_moving_ = moving();

        const float darker =
            in_seconds(elapsed) * (context_.screens.top().has_scene() ? -6.0F : 6.0F);
        veil_ = std::clamp(veil_ + darker, 0.0F, 1.0F);
        if (!awaiting_pictures_) {
            context_.screens.top().update(elapsed);
        }
    }
    settle();
}

// In play a slow picture may be a frame or two late. A new screen or a new size waits for them all.
DrawList Shell::draw(ImageCache& images, int width, int height) {
    const Size size{static_cast<float>(width), static_cast<float>(height)};
    const bool patient = std::exchange(context_.window, size) != size || must_be_whole_;

    DrawList frame = draw_frame(images, width, height);
    while (patient && images.frame_incomplete()) {
        images.catch_up();
        frame = draw_frame(images, width, height);
    }

    must_be_whole_ = awaiting_pictures_;
    if (images.frame_incomplete() || images.frame_awaits_files()) {
        context_.last_stirred = context_.time;
    }
    return frame;
}

void Shell::prepare(ImageCache& images, int width, int height) {
    settle();
    context_.window = {static_cast<float>(width), static_cast<float>(height)};
    DrawList unseen;
    context_.screens.scene().draw_scene(Pen(unseen, images, width, height).expecting());
}

DrawList Shell::draw_frame(ImageCache& images, int width, int height) {
    images.begin_frame(width, height);

    DrawList frame;
    const Pen window(frame, images, width, height);
    const auto progress = [this](double began) {
        return ease_out(static_cast<float>((context_.time - began) / transition_seconds));
    };

    // A scene neither begins nor is seen until it has all its pictures.
    context_.screens.scene().draw_scene(window);
    if (images.frame_awaits_files()) {
        scene_began_ = context_.time;
    }
    awaiting_pictures_ = images.frame_awaits_files() && context_.screens.top().has_scene();
    window.faded(std::max(1 - progress(scene_began_), veil_ * deepest_veil))
        .fill(window.reach(), palette::night);

    const float arrived = progress(screen_began_);
    const Pen page = context_.page_pen(window);
    Screen& top = context_.screens.top();
    top.draw(page.faded(arrived).moved({24 * (1 - arrived), 0}));
    if (awaiting_pictures_) {
        draw_download_card(page, context_);
    }
    prompt_areas_ = draw_prompt_bar(page.faded(arrived), context_, top.margin(), prompts());

    context_.notices.draw(page);
    count_frame(page);
    return frame;
}

void Shell::skip_transition() {
    settle();
    must_be_whole_ = true;
    scene_began_ = screen_began_ = context_.time - transition_seconds;
    veil_ = context_.screens.top().has_scene() ? 0 : 1;
}

void Shell::close() {
    context_.screens.close_all();
    context_.screens.settle();

    // A last try at whatever could not be saved before.
    context_.profile.scores.save();
    context_.profile.progress.save();
    context_.profile.settings.save();
}

bool Shell::wants_frame() const {
    return context_.time < context_.last_stirred + settling_seconds || was_moving_ || moving();
}

bool Shell::moving() const {
    return context_.notices.moving() || context_.screens.scene().moving() ||
           context_.screens.top().moving();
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

std::vector<Prompt> Shell::prompts() {
    if (awaiting_pictures_) {
        return {{{}, "Main menu", [this] { context_.screens.go_home(); }}};
    }
    return context_.screens.top().prompts();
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

void Shell::settle() {
    if (!context_.screens.settle() || closed()) {
        return;
    }

    screen_began_ = context_.last_stirred = context_.time;
    commands_.stop_repeating();
    guard_.screen_changed(context_.pointer);
    prompt_areas_.clear();
    must_be_whole_ = true;

    // Only drawing it tells whether a new scene has its pictures.
    const WebPage* web = context_.host.web_page();
    awaiting_pictures_ = web != nullptr && web->download() && context_.screens.top().has_scene();
    if (scene_ != &context_.screens.scene()) {
        scene_ = &context_.screens.scene();
        scene_began_ = context_.time;
    }
}

void Shell::count_frame(const Pen& pen) {
    ++frames_counted_;
    if (const double span = context_.time - counting_since_; span >= 0.5) {
        frame_rate_ = std::lround(std::exchange(frames_counted_, 0) / span);
        counting_since_ = context_.time;
    }

    if (context_.settings().frame_counter) {
        pen.text(fmt::format("{} FPS", frame_rate_),
                 {pen.reach().right - 10, pen.reach().bottom - 12}, label_style.in(palette::green),
                 Align::right);
    }
}

}  // namespace starsweep
