#include "starsweep/screens/input/fingers.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {
namespace {

// A thumb is blunt and its owner is looking elsewhere, so a button is larger than it is drawn.
constexpr float forgiveness = 1.25F;

ButtonEvent press_of(Action action) {
    return {Device::touch, std::string(action_names.at(std::to_underlying(action)))};
}

}  // namespace

bool Fingers::Finger::steers() const {
    return holds.is_press_of(Device::touch, press_of(Action::fire).name);
}

std::optional<ButtonEvent> Fingers::land_in_game(const TouchEvent& touch,
                                                 std::span<const TouchButton> buttons) {
    const auto button = std::ranges::find_if(buttons, [&touch](const TouchButton& candidate) {
        return length(touch.pixel - candidate.centre) < candidate.radius * forgiveness;
    });
    const bool on_button = button != buttons.end();
    ButtonEvent press = press_of(on_button ? button->action : Action::fire);

    if (on_button && button->latches) {
        press.down = !button->held;
        return press;
    }
    if (!on_button) {
        drag_ = {.landed = touch.pixel};
    }
    down_.push_back({touch.finger, touch.pixel, press});
    return press;
}

std::optional<ButtonEvent> Fingers::land_in_menu(const TouchEvent& touch) {
    if (std::ranges::any_of(down_,
                            [](const Finger& one) { return one.holds.device == Device::mouse; })) {
        return std::nullopt;
    }
    down_.push_back({touch.finger, touch.pixel, {Device::mouse, "left"}});
    return down_.back().holds;
}

void Fingers::move(const TouchEvent& touch) {
    const auto finger = std::ranges::find(down_, touch.finger, &Finger::id);
    if (finger == down_.end()) {
        return;
    }

    const Vec2 step = touch.pixel - std::exchange(finger->pixel, touch.pixel);
    if (&*finger == steering()) {
        drag_.travel = drag_.travel + step;
    }
}

std::optional<ButtonEvent> Fingers::lift(const TouchEvent& touch) {
    const auto finger = std::ranges::find(down_, touch.finger, &Finger::id);
    if (finger == down_.end()) {
        return std::nullopt;
    }

    ButtonEvent release = std::move(finger->holds);
    release.down = false;
    down_.erase(finger);

    const bool still_held = std::ranges::any_of(
        down_, [&release](const Finger& other) { return other.holds.name == release.name; });
    return still_held ? std::nullopt : std::optional(release);
}

bool Fingers::is_the_mouse(const TouchEvent& touch) const {
    const auto finger = std::ranges::find(down_, touch.finger, &Finger::id);
    return finger != down_.end() && finger->holds.device == Device::mouse;
}

std::optional<Drag> Fingers::take_drag() {
    const Drag drag = std::exchange(drag_, {});
    return steering() != nullptr ? std::optional(drag) : std::nullopt;
}

const Fingers::Finger* Fingers::steering() const {
    const auto latest = std::find_if(down_.rbegin(), down_.rend(),
                                     [](const Finger& finger) { return finger.steers(); });
    return latest == down_.rend() ? nullptr : &*latest;
}

}  // namespace starsweep
