#include "starsweep/game/player/barrels.hpp"

#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/bolt.hpp"

namespace starsweep {
namespace {

bool in_use(const Barrel& barrel, const Hero& hero) {
    const int power = hero.weapon().power;
    const Barrel::When now = hero.focused() ? Barrel::When::focused : Barrel::When::spread;
    return barrel.from_power <= power && power <= barrel.to_power &&
           (barrel.when == Barrel::When::always || barrel.when == now);
}

void fire_barrel(World& world, const Hero& hero, const Barrel& barrel, float side) {
    const WeaponKind& weapon = hero.ship().weapon;
    const float width = hero.focused() ? weapon.focus_width : 1;
    const float angle = hero.focused() ? weapon.focus_angle : 1;
    const float degrees =
        barrel.degrees + barrel.degrees_per_power * static_cast<float>(hero.weapon().power);

    const Vec2 corner =
        hero.centre() + Vec2{side * barrel.at.x * width, barrel.at.y} - half(barrel.shot.size);
    const Vec2 velocity = turned_by({0, -barrel.speed}, side * degrees * angle);
    if (barrel.pierces) {
        world.spawn<Bolt>(corner, velocity, barrel.shot, hero.player());
    } else {
        world.spawn<Laser>(corner, velocity, barrel.shot, hero.player());
    }
}

}  // namespace

void fire_barrels(World& world, const Hero& hero) {
    for (const Barrel& barrel : hero.ship().weapon.barrels) {
        if (in_use(barrel, hero)) {
            if (barrel.mirrored) {
                fire_barrel(world, hero, barrel, -1);
            }
            fire_barrel(world, hero, barrel, 1);
        }
    }
}

}  // namespace starsweep
