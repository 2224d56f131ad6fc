// A gun that is described and not programmed: a list of barrels, each of which fires one shot.
#pragma once

#include "starsweep/game/laser.hpp"

namespace starsweep {

class Hero;

struct Barrel {
    enum class When { always, spread, focused };

    LaserKind shot{};
    Vec2 at{};  ///< from the centre of the ship to that of the shot
    float speed = per_second(1000);
    float degrees = 0;            ///< clockwise from straight up
    float degrees_per_power = 0;  ///< it turns this much further for each level of power
    int from_power = 1;
    int to_power = 5;
    When when = When::always;
    bool mirrored = false;  ///< it has a twin on the other side, which fires first
    bool pierces = false;

    void add_to(Checksum& sum) const {
        sum.add(shot, at, speed, degrees, degrees_per_power, from_power, to_power, when, mirrored,
                pierces);
    }
};

/// Fires each of the ship's barrels that is in use.
void fire_barrels(World& world, const Hero& hero);

}  // namespace starsweep
