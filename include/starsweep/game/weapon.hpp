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
    Ticks reload;
    std::string_view sound;

    /// Spawns one volley's lasers.
    void (*shoot)(World& world, const Hero& hero);

    /// Sets a bomb off, if the ship has them.
    void (*detonate)(World& world, const Hero& hero) = nullptr;
};

class Weapon {
public:
    explicit Weapon(const WeaponKind& kind) : kind_(kind) {}

    /// Lets one tick of the reload pass.
    void tick();

    /// While reloading, it does nothing at all.
    void fire(World& world, const Hero& hero);

    /// The muzzle's light: 1 as it fires, fading quickly to 0.
    float flash() const;

    int power = 1;
    int bombs = 0;

private:
    WeaponKind kind_;
    Cooldown reload_;
    Cooldown flash_;
};

}  // namespace starsweep
