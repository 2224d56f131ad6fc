#include "starsweep/game/player/bombs/area_damage.hpp"

#include <vector>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {

void deal_area_damage(World& world, const std::function<bool(const GameObject&)>& reached,
                      int damage) {
    for (Bullet* bullet : world.all<Bullet>()) {
        if (reached(*bullet)) {
            fizzle(world, *bullet);
        }
    }

    // A hull of many boxes, or a body of many segments, is still only one target.
    for (Enemy* enemy : damage > 0 ? world.all<Enemy>() : std::vector<Enemy*>()) {
        const bool counts = enemy->motion().mount() == nullptr ||
                            (enemy->motion().mount()->trail == 0 && !enemy->kind().only_a_box);
        if (counts && !enemy->dead() && reached(*enemy)) {
            world.events().emit(DamageDealt{*enemy, damage});
        }
    }
}

}  // namespace starsweep
