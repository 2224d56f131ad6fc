#include "starsweep/game/weapon.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Vec2 muzzle{45, -10};
constexpr Ticks flash_time = milliseconds(110);

}  // namespace

Weapon::Weapon(Ticks reload_time, float shot_speed)
    : reload_time_(reload_time), shot_speed_(shot_speed) {}

void Weapon::tick() {
    reload_.tick();
    flash_.tick();
}

void Weapon::fire(World& world, Vec2 ship, const Perks& perks) {
    if (!reload_.ready()) {
        return;
    }

    reload_.start(reload_time_ / perks.fire_rate);
    flash_.start(flash_time);
    world.events().emit(LaserFired{world.spawn<Laser>(ship + muzzle, shot_speed_)});
}

float Weapon::flash() const {
    return fraction_of(flash_.remaining(), flash_time);
}

}  // namespace starsweep
