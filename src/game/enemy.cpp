#include "starsweep/game/enemy.hpp"

#include "starsweep/engine/canvas.hpp"

namespace starsweep {

Enemy::Enemy(const EnemyKind& kind, Vec2 start, const Flight& flight, Slot slot)
    : GameObject(type, start + flight.offset(0), enemy_size),
      kind_(&kind),
      start_(start),
      flight_(flight),
      slot_(slot),
      gun_(kind.firing) {}

void Enemy::update(World& world) {
    ++age_;
    move_to(start_ + flight_.offset(age_));

    if (gun_) {
        gun_->update(world, *this);
    }
}

void Enemy::draw(Canvas& canvas) const {
    for (const float side : {-16.0F, 16.0F}) {
        canvas.flame({.offset = {side, -20}, .length = 34, .hostile = true});
    }

    const float heartbeat = 0.35F + 0.4F * canvas.pulse(0.8F);
    canvas.sprite(Layer::enemies, {.name = kind_->sprite, .size = size()});
    canvas.glow(Layer::enemies, {.colour = 0xff5a20, .size = {44, 44}, .opacity = heartbeat});

    if (gun_) {
        const Vec2 muzzle{0, size().height / 2};
        canvas.glow(Layer::bullet_glows, {0xff2fb4, {96, 96}, muzzle, gun_->charge()});
        canvas.glow(Layer::bullet_glows, {0xffffff, {34, 34}, muzzle, gun_->charge()});
    }
}

}  // namespace starsweep
