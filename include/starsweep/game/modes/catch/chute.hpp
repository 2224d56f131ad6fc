// An unseen object that spills salvage and mines in default Catch, ever faster.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

/// Each crate can be reached from the one before, and no mine lies on the way between two.
class Chute : public GameObject {
public:
    static constexpr TypeOf<Chute> type{"Chute", 49};

    Chute();

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(next_, next_x_, age_); }

private:
    void spill(World& world);
    void add_extra(World& world, float from, float to, float above) const;
    float hardness() const;
    float speed() const;

    Cooldown next_;
    float next_x_;
    Ticks age_ = 0;
};

}  // namespace starsweep
