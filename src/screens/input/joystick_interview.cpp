#include "starsweep/screens/input/joystick_interview.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace starsweep {
namespace {

constexpr float middle_of_travel = 0.35F;

}  // namespace

JoystickInterview::JoystickInterview(const JoystickState& state) {
    for (const JoystickState::Axis& axis : state.axes) {
        rests_.push_back(axis.position);
    }
    watch(state);

    // It may be a switch that is always on, and waiting for that would never end.
    last_pressed_.reset();
}

std::optional<JoystickControl> JoystickInterview::watch(const JoystickState& state) {
    std::optional<JoystickControl> pressed;
    std::vector<JoystickControl> down;
    for (const JoystickControl& control : with_rests(state).controls()) {
        if (state.is_down(control, held(control))) {
            down.push_back(control);
            if (!pressed && !held(control)) {
                pressed = control;
            }
        }
    }
    held_ = std::move(down);

    // One push is one answer, though a stick slips into a corner, or a trigger is a button as well.
    if (last_pressed_ && held(*last_pressed_)) {
        return std::nullopt;
    }
    last_pressed_ = pressed;
    return pressed;
}

// Some triggers claim to be in the middle until their first report, so an axis that began at one
// end is taken for a trigger too. If it comes back before any button is asked for, it was only a
// stick that was being held.
JoystickState JoystickInterview::with_rests(JoystickState state) {
    for (std::size_t number = 0; number < std::min(state.axes.size(), rests_.size()); ++number) {
        JoystickState::Axis& axis = state.axes[number];
        if (next_ < pad_part::a && std::abs(axis.position) < middle_of_travel) {
            rests_[number] = 0;
        }
        if (!axis.is_trigger()) {
            axis.rest = rests_[number];
        }
    }
    return state;
}

bool JoystickInterview::held(const JoystickControl& control) const {
    return std::ranges::find(held_, control) != held_.end();
}

std::optional<std::size_t> JoystickInterview::asking() const {
    return next_ < end_ ? std::optional(next_) : std::nullopt;
}

void JoystickInterview::answer(std::optional<JoystickControl> control) {
    map_.controls.at(next_++) = control;
}

void JoystickInterview::start_again() {
    map_ = {};
    next_ = 0;
    end_ = pad_part::dpup;
}

}  // namespace starsweep
