// A firing pattern: a small value that kinds of enemy combine.
#pragma once

#include <memory>
#include <vector>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/stage/difficulty.hpp"

namespace starsweep {

struct EnemyKind;
using SharedKind = std::shared_ptr<const EnemyKind>;

enum class Pattern {
    aimed,   ///< `count` bullets across `spread`, centred on the hero
    fan,     ///< the same, centred straight down
    ring,    ///< `count` bullets all the way round
    spiral,  ///< a ring that is fired in a long burst, turning as it goes
    wall,    ///< a level row that widens as it falls, with one hole in it
    beam,    ///< a column of fire straight down, announced well before it burns
};

struct Attack {
    Pattern pattern = Pattern::aimed;
    BulletShape bullet = BulletShape::orb;
    SharedKind launches{};  ///< enemies to fire in place of bullets
    int count = 1;
    float spread = 0;  ///< in degrees, from the first bullet to the last
    float speed = per_second(240);
    Ballistics ballistics{};

    float width = 36;  ///< of a beam
    Ticks lasts = milliseconds(1200);

    Ticks delay = seconds(1);  ///< from coming on screen to the first burst
    Ticks every = seconds(2);  ///< from the end of one burst to the next
    Ticks jitter = 0;          ///< up to this much is added to each of those, at random
    bool answers = false;      ///< each burst waits until its owner has been hit

    int burst = 1;  ///< volleys in a burst
    Ticks burst_gap = milliseconds(120);
    float turn = 0;  ///< degrees clockwise after each volley; an aimed burst or a fan sweeps by it

    std::vector<Vec2> muzzles{Vec2{}};  ///< from the enemy's centre, turning with it
    bool heard_charging = false;

    bool round() const { return pattern == Pattern::ring || pattern == Pattern::spiral; }

    void add_to(Checksum& sum) const {
        sum.add(pattern, launches != nullptr, count, spread, speed, ballistics, width, lasts, delay,
                every, jitter, answers, burst, burst_gap, turn, muzzles);
    }
};

/// An attack as written is for Normal. A difficulty changes its shape as well as its pace.
struct AttackScaling {
    float speed = 1;
    int wait_percent = 100;
    int ring_percent = 100;
    int extra_bullets = 0;  ///< in a fan; if it is even, an aimed bullet stays aimed
    float degrees_per_extra_bullet = 0;
    float beam_width = 1;
};

Attack adjusted(Attack attack, const AttackScaling& change);

}  // namespace starsweep
