#include "starsweep/game/weapon.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks flash_time = milliseconds(110);

// However much it is hastened, no gun fires more than 20 volleys a second.
constexpr Ticks shortest_reload = milliseconds(50);

}  // namespace

void Weapon::tick() {
    reload_.tick();
    flash_.tick();
}

void Weapon::fire(World& world, const Hero& hero) {
    const WeaponKind& kind = hero.ship().weapon;
    if (!reload_.ready() || kind.shoot == nullptr ||
        (kind.one_at_a_time && world.first<Laser>() != nullptr)) {
        return;
    }

    reload_.start(reload_time(hero));
    flash_.start(flash_time);
    kind.shoot(world, hero);
    world.events().emit(LaserFired{hero});
}

Ticks Weapon::reload_time(const Hero& hero) {
    const Perks perks = hero.powers().perks();
    return std::max(hero.ship().weapon.reload / perks.fire_rate - perks.quicker_reload,
                    shortest_reload);
}

float Weapon::flash() const {
    return fraction_of(flash_.remaining(), flash_time);
}

}  // namespace starsweep
