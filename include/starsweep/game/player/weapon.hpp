// The hero's gun, with its reload, its power and its bombs.
#pragma once

#include <span>
#include <string_view>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/cooldown.hpp"
#include "starsweep/game/player/barrels.hpp"
#include "starsweep/game/player/bombs/bomb_kind.hpp"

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

    // A ship that is written in C++ may spawn its own volley, and set off its own bomb.
    void (*shoot)(World& world, const Hero& hero) = nullptr;
    void (*detonate)(World& world, const Hero& hero) = nullptr;

    std::span<const Barrel> barrels{};
    float focus_width = 1;  ///< focus draws the barrels in to this share of their distance
    float focus_angle = 1;  ///< and to this share of their angle
    BombKind bomb{};

    void add_to(Checksum& sum) const {
        sum.add(reload, has_drones, one_at_a_time, barrels, focus_width, focus_angle, bomb);
    }
};

/// What kind of weapon it is depends on the hero's ship.
class Weapon {
public:
    /// Lets one tick of the reload pass.
    void tick();

    /// While reloading, it does nothing at all.
    void fire(World& world, const Hero& hero);

    static Ticks reload_time(const Hero& hero);

    /// 1 as it fires, falling quickly to 0. Drones fire while it lasts.
    float firing() const;

    int power = 1;
    int bombs = 0;

    void add_to(Checksum& sum) const { sum.add(power, bombs, reload_, firing_); }

private:
    void shoot(World& world, const Hero& hero);

    Cooldown reload_;
    Cooldown firing_;
};

}  // namespace starsweep
