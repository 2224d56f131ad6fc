// An enemy's gun. It waits a random time, glows as a warning, and fires.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

class Enemy;
class World;

struct FiringPattern {
    Ticks shortest_wait = 0;
    Ticks longest_wait = 0;
    float speed = 0;
    bool aimed = false;  ///< at the hero, instead of straight down
};

class EnemyGun {
public:
    explicit EnemyGun(const FiringPattern& pattern) : pattern_(pattern) {}

    void update(World& world, const Enemy& owner);

    /// The warning glow: 0 at rest, rising to 1 as it fires.
    float charge() const;

private:
    void fire(World& world, Vec2 muzzle, Vec2 target) const;

    FiringPattern pattern_;
    Cooldown next_shot_;
    bool charging_ = false;
};

}  // namespace starsweep
