// Which of the three bombs a ship has, and how strong it is.
#pragma once

#include "starsweep/game/laser.hpp"

namespace starsweep {

class Hero;

struct BombKind {
    enum class Effect { nova, sunbeam, swarm };

    Effect effect = Effect::nova;
    Ticks lasts = milliseconds(1400);
    Ticks interval = milliseconds(100);  ///< between its pulses of damage, or its missiles
    int damage = 14;                     ///< of each pulse
    float speed = per_second(850);       ///< of a nova's ring, or of a swarm's missiles
    float width = 200;                   ///< of a sunbeam, or of a swarm's ring
    LaserKind missile{};

    void add_to(Checksum& sum) const {
        sum.add(effect, lasts, interval, damage, speed, width, missile);
    }
};

/// For a ship that is written in C++.
inline constexpr BombKind usual_nova;

/// Sets off the bomb of the hero's ship.
void detonate(World& world, const Hero& hero);

}  // namespace starsweep
