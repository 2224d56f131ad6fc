#include "starsweep/pilot/sight.hpp"

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

Sight look_at(const World& world) {
    Sight sight{world.tick()};
    const Rect screen = Rect::at({}, world.field());

    for (const auto& object : world.objects()) {
        const ObjectType* type = &object->object_type();
        const Seen seen{object->centre(), object->size(),
                        object->position() - object->previous_position()};
        if (!intersects(object->bounds(), screen)) {
            continue;
        }

        if (type == &Enemy::type) {
            sight.enemies.push_back(seen);
        } else if (type == &Bullet::type) {
            sight.bullets.push_back(seen);
        } else if (type == &PowerUp::type) {
            sight.pickups.push_back(seen);
        } else if (type == &Laser::type) {
            sight.laser_speed = std::max(sight.laser_speed, -seen.velocity.y);
        }
    }
    return sight;
}

}  // namespace starsweep
