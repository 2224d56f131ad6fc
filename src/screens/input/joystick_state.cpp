#include "starsweep/screens/input/joystick_state.hpp"

#include <algorithm>
#include <cmath>

namespace starsweep {
namespace {

constexpr float control_down = 0.65F;
constexpr float control_up = 0.45F;

// No stick drifts this far, so an axis that rests beyond it is a trigger.
constexpr float end_of_travel = 0.75F;

constexpr std::size_t hat_directions = 4;

}  // namespace

bool JoystickState::Axis::is_trigger() const {
    return std::abs(rest) > end_of_travel;
}

std::vector<JoystickControl> JoystickState::controls() const {
    using Kind = JoystickControl::Kind;

    std::vector<JoystickControl> all;
    all.reserve(buttons.size());
    for (std::size_t number = 0; number < buttons.size(); ++number) {
        all.push_back({Kind::button, number});
    }
    for (std::size_t number = 0; number < hats.size(); ++number) {
        for (std::size_t direction = 0; direction < hat_directions; ++direction) {
            all.push_back({Kind::hat, number, direction});
        }
    }
    for (std::size_t number = 0; number < axes.size(); ++number) {
        if (axes[number].is_trigger()) {
            all.push_back({Kind::trigger, number, axes[number].rest < 0 ? 1U : 0U});
        } else {
            all.push_back({Kind::axis, number, 0});
            all.push_back({Kind::axis, number, 1});
        }
    }
    return all;
}

float JoystickState::strength(const JoystickControl& control) const {
    using Kind = JoystickControl::Kind;
    const auto [kind, number, direction] = control;

    if (kind == Kind::button) {
        return number < buttons.size() && buttons[number] ? 1 : 0;
    }
    if (kind == Kind::hat) {
        return number < hats.size() && (hats[number] & (1U << direction)) != 0 ? 1 : 0;
    }
    if (number >= axes.size()) {
        return 0;
    }

    const float along = direction == 0 ? -axes[number].position : axes[number].position;
    return kind == Kind::trigger ? (along + 1) / 2 : std::max(along, 0.0F);
}

bool JoystickState::is_down(const JoystickControl& control, bool was_down) const {
    return strength(control) > (was_down ? control_up : control_down);
}

}  // namespace starsweep
