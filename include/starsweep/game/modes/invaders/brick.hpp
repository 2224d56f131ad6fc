// A brick of one of the shields in Invaders. It cracks at the first hit, and falls at the second.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Brick : public GameObject {
public:
    static constexpr TypeOf<Brick> type{"Brick", 42};

    explicit Brick(Vec2 position);

    void update(World& /*world*/) override {}
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(cracked_); }

    void chip(World& world);

private:
    bool cracked_ = false;
};

/// Four arches, in place of whatever is left of the last ones.
void build_shields(World& world);

/// Shots from either side chip a brick and are spent; an alien walks straight through.
void add_shield_rules(World& world);

}  // namespace starsweep
