#include "starsweep/game/weapon.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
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
    if (!reload_.ready()) {
        return;
    }

    reload_.start(std::max(kind_.reload / hero.powers().perks().fire_rate, shortest_reload));
    flash_.start(flash_time);
    kind_.shoot(world, hero);
    world.events().emit(LaserFired{hero});
}

float Weapon::flash() const {
    return fraction_of(flash_.remaining(), flash_time);
}

}  // namespace starsweep
