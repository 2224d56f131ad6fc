// The flights that depend on where the hero is.
#pragma once

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

class Enemy;
class World;

/// It shows its line for long enough to leave it, and only then charges along it.
class Diving {
public:
    Diving(Vec2 position, Vec2 aim) : position_(position), aim_(aim) {}

    Vec2 where() const { return position_; }
    Vec2 advance(World& world, Enemy& enemy);

    /// While the dive is being announced: its direction, growing to full length. Otherwise zero.
    Vec2 warning() const;

    void add_to(Checksum& sum) const { sum.add(position_, aim_, age_); }

private:
    Vec2 position_;
    Vec2 aim_;
    Ticks age_ = 0;
};

/// Straight on, like something thrown. A kind that homes turns toward the hero for a time.
struct Drifting {
    Vec2 position{};
    Vec2 velocity{};
    Ticks age = 0;

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);

    void add_to(Checksum& sum) const { sum.add(position, velocity, age); }
};

/// It keeps its height, and slides to stay above the hero.
struct Stalking {
    Vec2 position{};
    float speed = 0;
    bool plunges = false;
    Ticks age = 0;

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);
    bool finished() const;

    void add_to(Checksum& sum) const { sum.add(position, speed, plunges, age); }
};

}  // namespace starsweep
