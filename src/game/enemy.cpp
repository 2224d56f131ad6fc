#include "starsweep/game/enemy.hpp"

#include "starsweep/engine/world.hpp"

namespace starsweep {

Enemy::Enemy(const EnemyKind& kind, const Flight& flight, Slot slot, const PowerUpKind* drop,
             EnemyScaling scaling)
    : GameObject(type, {}, kind.hitbox),
      kind_(&kind),
      motion_(flight, !kind.disguise.empty()),
      hull_(scaling.health(kind.health)),
      origin_{slot, drop, scaling} {
    appear_at(motion_.where() - half(size()));
    arm(kind.attacks);
}

void Enemy::update(World& world) {
    move_to(motion_.advance(world, *this) - half(size()));
    hull_.tick();

    if (motion_.look_around(world, *this)) {
        for (Gun& gun : guns_) {
            gun.update(world, *this);
        }
    }
}

bool Enemy::hurt(int damage) {
    hull_.take(damage);
    for (Gun& gun : guns_) {
        gun.provoke();
    }
    return health() == 0;
}

void Enemy::arm(std::span<const Attack> attacks) {
    guns_ = std::vector<Gun>(attacks.begin(), attacks.end());
}

bool Enemy::on_screen(const World& world) const {
    return Rect::at({}, world.field()).contains(centre());
}

}  // namespace starsweep
