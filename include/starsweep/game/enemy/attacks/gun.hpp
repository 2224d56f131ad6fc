// An enemy's gun: it keeps the time of one attack, and holds its fire when a shot would be unfair.
#pragma once

#include <vector>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/attack.hpp"

namespace starsweep {

class Enemy;

/// No bullet starts this close to a hero, or in this much of the bottom of the field.
constexpr float point_blank = 130;
constexpr float quiet_bottom = 200;

bool fair_to_fire(const World& world, Vec2 muzzle);

class Gun {
public:
    /// The attack must outlive it.
    explicit Gun(const Attack& attack) : attack_(&attack) {}

    void update(World& world, const Enemy& owner);

    /// Its owner has been hit.
    void provoke() { provoked_ = true; }

    /// One volley from each muzzle that may fairly fire.
    void volley(World& world, const Enemy& owner) const;

    /// Draws the glow that warns of a burst.
    void draw(Canvas& canvas, Vec2 facing) const;

    void add_to(Checksum& sum) const {
        sum.add(attack_, next_volley_, started_, provoked_, fired_in_burst_, ring_degrees_);
    }

private:
    std::vector<Vec2> headings(World& world, Vec2 muzzle) const;
    void wait(World& world, Ticks least);

    const Attack* attack_;
    Cooldown next_volley_;
    bool started_ = false;
    bool provoked_ = false;
    int fired_in_burst_ = 0;
    float ring_degrees_ = 0;
};

}  // namespace starsweep
