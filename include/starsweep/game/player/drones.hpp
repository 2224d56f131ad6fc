// A ship's escort. Spread out, the drones fire homing darts; focus gathers them ahead, to fire
// straight and harder.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;

class Drones : public GameObject {
public:
    static constexpr TypeOf<Drones> type{"Drones"};

    /// How many there are depends on the ship, its power and its upgrades, and may be none.
    explicit Drones(const Hero& hero);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    Vec2 post(int drone) const;
    void fire(World& world, const Hero& hero);

    std::size_t player_;
    int count_ = 0;
    float gathered_ = 0;  // from 0 to 1, following the focus key
    Cooldown reload_;
};

}  // namespace starsweep
