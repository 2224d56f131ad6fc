#include "starsweep/game/player/bombs/bomb_kind.hpp"

#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/bombs/nova.hpp"
#include "starsweep/game/player/bombs/sunbeam.hpp"
#include "starsweep/game/player/bombs/swarm.hpp"

namespace starsweep {

void detonate(World& world, const Hero& hero) {
    const WeaponKind& weapon = hero.ship().weapon;
    if (weapon.detonate != nullptr) {
        weapon.detonate(world, hero);
    } else if (weapon.bomb.effect == BombKind::Effect::nova) {
        world.spawn<Nova>(hero.centre(), weapon.bomb);
    } else if (weapon.bomb.effect == BombKind::Effect::sunbeam) {
        world.spawn<Sunbeam>(hero, weapon.bomb);
    } else {
        world.spawn<Swarm>(hero, weapon.bomb);
    }
}

}  // namespace starsweep
