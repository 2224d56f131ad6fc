// The hero's gun: one laser at a time, with a wait between them.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

class Weapon {
public:
    Weapon(Ticks reload_time, float shot_speed);

    /// Lets one tick of the reload pass.
    void tick();

    /// Fires from a ship whose top-left corner is here. While reloading, it does nothing at all.
    void fire(World& world, Vec2 ship, const Perks& perks);

    /// The muzzle's light: 1 as it fires, fading quickly to 0.
    float flash() const;

private:
    Ticks reload_time_;
    float shot_speed_;
    Cooldown reload_;
    Cooldown flash_;
};

}  // namespace starsweep
