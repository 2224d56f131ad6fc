// An enemy's gun: it keeps the time of one attack, and holds its fire when a shot would be unfair.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/game/attack.hpp"

namespace starsweep {

class Enemy;

/// No bullet starts this close to a hero, or in this much of the bottom of the field.
constexpr float point_blank = 130;
constexpr float quiet_bottom = 200;

class Gun {
public:
    /// The attack must outlive it.
    explicit Gun(const Attack& attack) : attack_(&attack) {}

    void update(World& world, const Enemy& owner);

    /// One volley from each muzzle that may fairly fire.
    void volley(World& world, const Enemy& owner) const;

    /// Draws the glow that warns of a burst.
    void draw(Canvas& canvas, Vec2 facing) const;

private:
    void wait(World& world, Ticks least);

    const Attack* attack_;
    Cooldown next_volley_;
    bool started_ = false;
    int fired_in_burst_ = 0;
    float ring_degrees_ = 0;
};

}  // namespace starsweep
