// How the autopilot flies one ship: where it wants to be, and when it fires and bombs.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/pilot/habits.hpp"
#include "starsweep/pilot/sight.hpp"

namespace starsweep {

class Hero;

class Gunner {
public:
    Keys decide(const World& world, const Hero& hero, const Sight& sight, const Habits& habits,
                Random& random);

private:
    Vec2 choose_goal(const World& world, const Hero& hero, const Sight& sight) const;
    float lane_of(const Seen& target, const Hero& hero) const;

    float laser_speed_ = 8;
    float aim_off_ = 0;
    bool bombed_ = false;
};

}  // namespace starsweep
