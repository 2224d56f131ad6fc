// The hero's gun, with its reload, its power and its bombs.
#pragma once

#include <string_view>

#include "starsweep/core/cooldown.hpp"

namespace starsweep {

class Hero;
class World;

constexpr int max_power = 5;
constexpr int max_bombs = 5;

struct WeaponKind {
    Ticks reload = 0;
    std::string_view sound{};
    std::string_view bomb_sound = "bomb";
    bool has_drones = false;
    bool one_at_a_time = false;  ///< it does not fire while a shot is in the air

    /// Spawns one volley's lasers, if the ship has a gun.
    void (*shoot)(World& world, const Hero& hero) = nullptr;

    /// Sets a bomb off, if the ship has them.
    void (*detonate)(World& world, const Hero& hero) = nullptr;
};

/// What kind of weapon it is depends on the hero's ship.
class Weapon {
public:
    /// Lets one tick of the reload pass.
    void tick();

    /// While reloading, it does nothing at all.
    void fire(World& world, const Hero& hero);

    static Ticks reload_time(const Hero& hero);

    /// The muzzle's light: 1 as it fires, fading quickly to 0.
    float flash() const;

    int power = 1;
    int bombs = 0;

private:
    void shoot(World& world, const Hero& hero);

    Cooldown reload_;
    Cooldown flash_;
};

}  // namespace starsweep
