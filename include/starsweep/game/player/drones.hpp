// A ship's escort. Spread out, the drones fire homing darts; focus gathers them ahead, to fire
// straight and harder.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/laser.hpp"

namespace starsweep {

class Hero;

struct DroneKind {
    PerPlayer<std::string_view> sprites{};
    LaserKind homing{};
    LaserKind straight{};
    float speed = per_second(800);  ///< of a homing dart
    float straight_gain = 1;        ///< a straight one is this many times as fast
    int volleys_between = 1;        ///< of the ship's own gun, for each of theirs

    void add_to(Checksum& sum) const {
        sum.add(homing, straight, speed, straight_gain, volleys_between);
    }
};

class Drones : public GameObject {
public:
    static constexpr TypeOf<Drones> type{"Drones", 22};

    /// How many there are depends on the ship, its power and its upgrades, and may be none.
    Drones(const Hero& hero, const DroneKind& kind);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override {
        sum.add(kind_, player_, count_, gathered_, reload_);
    }

private:
    Vec2 post(int drone) const;
    void fire(World& world, const Hero& hero);

    const DroneKind* kind_;
    std::size_t player_;
    int count_ = 0;
    float gathered_ = 0;  // from 0 to 1, following the focus key
    Cooldown reload_;
};

}  // namespace starsweep
