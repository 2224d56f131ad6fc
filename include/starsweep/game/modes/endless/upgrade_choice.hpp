// One of the three upgrades on offer after a boss. A player chooses it by flying into it.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

class Hero;

/// After this long, whoever has not chosen gets the nearest.
constexpr Ticks choosing_time = seconds(15);

class UpgradeChoice : public GameObject {
public:
    static constexpr TypeOf<UpgradeChoice> type{"UpgradeChoice"};

    UpgradeChoice(const PowerUpKind& upgrade, Vec2 centre);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    Role role() const override { return Role::errand; }

    /// Not at first, so that a ship which happens to be there does not choose by accident.
    bool open() const;
    bool expired() const { return age_ >= choosing_time; }
    Ticks seconds_left() const {
        return (choosing_time - age_ + ticks_per_second - 1) / ticks_per_second;
    }

    void give_to(World& world, Hero& hero) const;

private:
    const PowerUpKind* upgrade_;
    Ticks age_ = 0;
};

/// Spawns three different offers, of which none is at its limit for any ship.
void offer_upgrades(World& world);

}  // namespace starsweep
