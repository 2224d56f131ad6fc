// Makes a joystick's map, by asking for each part of a pad in turn.
#pragma once

#include <optional>
#include <vector>

#include "starsweep/screens/input/joystick_state.hpp"

namespace starsweep {

/// It asks first for the parts that playing needs, and for the rest only if it is told to.
class JoystickInterview {
public:
    /// Whatever is held now is no answer until it has been let go.
    explicit JoystickInterview(const JoystickState& state);

    /// Follows the joystick, and returns the control that has just been pressed.
    std::optional<JoystickControl> watch(const JoystickState& state);
    bool held(const JoystickControl& control) const;

    /// The part that is wanted now.
    std::optional<std::size_t> asking() const;

    /// Gives that part a control, or none.
    void answer(std::optional<JoystickControl> control);

    /// Without A, the joystick could choose nothing in a menu.
    bool can_skip() const { return asking() && asking() != pad_part::a; }

    bool has_more() const { return end_ < pad_parts.size(); }
    void ask_for_more() { end_ = pad_parts.size(); }
    void start_again();

    const JoystickMap& map() const { return map_; }

private:
    JoystickState with_rests(JoystickState state);

    std::vector<float> rests_;  // where each axis stood at the start
    JoystickMap map_;
    std::size_t next_ = 0;
    std::size_t end_ = pad_part::dpup;
    std::vector<JoystickControl> held_;
    std::optional<JoystickControl> last_pressed_;
};

}  // namespace starsweep
