#include "starsweep/game/player/weapon.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks firing_time = milliseconds(110);

// However much it is hastened, no gun fires more than 20 volleys a second.
constexpr Ticks shortest_reload = milliseconds(50);

// An escape pod has no gun, and the cannon in Invaders waits until its last shot is gone.
bool able_to_shoot(const World& world, const Hero& hero) {
    const WeaponKind& kind = hero.ship().weapon;
    return (kind.shoot != nullptr || !kind.barrels.empty()) &&
           (!kind.one_at_a_time || world.first<Laser>() == nullptr);
}

}  // namespace

void Weapon::tick() {
    reload_.tick();
    firing_.tick();
}

void Weapon::fire(World& world, const Hero& hero) {
    if (reload_.ready() && able_to_shoot(world, hero)) {
        reload_.start(reload_time(hero));
        shoot(world, hero);
    }
}

void Weapon::shoot(World& world, const Hero& hero) {
    firing_.start(firing_time);
    fire_barrels(world, hero);
    if (hero.ship().weapon.shoot != nullptr) {
        hero.ship().weapon.shoot(world, hero);
    }
    world.events().emit(LaserFired{hero});
}

Ticks Weapon::reload_time(const Hero& hero) {
    const Perks perks = hero.powers().perks();
    return std::max(hero.ship().weapon.reload / perks.fire_rate - perks.quicker_reload,
                    shortest_reload);
}

float Weapon::firing() const {
    return fraction_of(firing_.remaining(), firing_time);
}

}  // namespace starsweep
