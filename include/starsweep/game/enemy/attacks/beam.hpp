// A column of hostile fire. It shows its lane before it burns, and moves with its owner.
#pragma once

#include <algorithm>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Enemy;
struct Attack;

constexpr Ticks beam_warning = milliseconds(1100);

class Beam : public GameObject {
public:
    static constexpr TypeOf<Beam> type{"Beam", 11};

    /// From the muzzle to the bottom of the field.
    Beam(const Enemy& owner, Vec2 muzzle, const Attack& attack);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(owner_, offset_, lasts_, age_); }

    /// How long until it burns; 0 once it does.
    Ticks warning_left() const { return std::max<Ticks>(beam_warning - age_, 0); }

private:
    ObjectId owner_;
    Vec2 offset_;  // from the owner's centre to this box's corner
    Ticks lasts_;
    Ticks age_ = 0;
};

}  // namespace starsweep
