#include "starsweep/pilot/sight.hpp"

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"
#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/laser.hpp"

namespace starsweep {

namespace {

void look_at_enemy(const World& world, const Enemy& enemy, const Seen& seen, Sight& sight) {
    const Enemy* whole = is_armour(enemy) ? world.find<Enemy>(enemy.motion().owner()) : &enemy;
    if (whole != nullptr && whole->tangible() && !whole->hull().shielded()) {
        sight.targets.push_back(seen);
    }
    if (!enemy.kind().grounded) {
        sight.threats.push_back(seen);
    }
}

}  // namespace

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
            look_at_enemy(world, static_cast<const Enemy&>(*object), seen, sight);
        } else if (type == &Beam::type) {
            sight.threats.push_back(seen);
            sight.threats.back().harmless_for =
                static_cast<float>(static_cast<const Beam&>(*object).warning_left());
        } else if (object->role() == Role::threat) {
            sight.threats.push_back(seen);
        } else if (object->role() == Role::prize) {
            sight.pickups.push_back(seen);
        } else if (object->role() == Role::errand) {
            sight.errands.push_back(seen);
        } else if (type == &Laser::type) {
            sight.laser_speed = std::max(sight.laser_speed, -seen.velocity.y);
        }
    }
    return sight;
}

}  // namespace starsweep
