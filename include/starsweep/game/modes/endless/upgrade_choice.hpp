// One of the three upgrades on offer after a boss. A player chooses it by flying into it.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

class Hero;

class UpgradeChoice : public GameObject {
public:
    static constexpr TypeOf<UpgradeChoice> type{"UpgradeChoice", 33};

    /// Once it has lasted this long, whoever has not chosen gets the nearest.
    UpgradeChoice(const PowerUpKind& upgrade, Vec2 centre, Ticks lasts);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(upgrade_, lasts_, age_); }
    Role role() const override { return Role::errand; }

    /// Not at first, so that a ship which happens to be there does not choose by accident.
    bool open() const;
    bool expired() const { return age_ >= lasts_; }
    Ticks seconds_left() const { return (lasts_ - age_ + ticks_per_second - 1) / ticks_per_second; }

    void give_to(World& world, Hero& hero) const;

private:
    const PowerUpKind* upgrade_;
    Ticks lasts_;
    Ticks age_ = 0;
};

/// Spawns three different offers, of which none is at its limit for any ship.
void offer_upgrades(World& world);

}  // namespace starsweep
