// How the autopilot plays with something that has no gun.
#pragma once

#include "starsweep/pilot/habits.hpp"
#include "starsweep/pilot/sight.hpp"

namespace starsweep {

class Catcher;
class Runner;

/// Goes under the lowest prize, and keeps clear of threats.
Keys steer(const Catcher& catcher, Size field, const Sight& sight, const Habits& habits);

/// Jumps so as to be highest over the middle of whatever is next on the ground.
Keys steer(const Runner& runner, const Sight& sight, const Habits& habits, Keys before);

}  // namespace starsweep
