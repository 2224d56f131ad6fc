#include "starsweep/game/enemy.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {
namespace {

constexpr float turn_per_tick = 0.08F;
constexpr float waking_distance = 380;

Vec2 start_of(const Flight& flight) {
    return std::visit([](auto& way) { return way.where(); }, flight);
}

}  // namespace

Enemy::Enemy(const EnemyKind& kind, const Flight& flight, Slot slot, const PowerUpKind* drop,
             EnemyScaling scaling)
    : GameObject(type, start_of(flight) - half(kind.hitbox), kind.hitbox),
      kind_(&kind),
      flight_(flight),
      slot_(slot),
      drop_(drop),
      scaling_(scaling),
      health_(scaling.health(kind.health)),
      asleep_(!kind.disguise.empty()) {
    arm(kind.attacks);
}

void Enemy::update(World& world) {
    const bool was_tangible = tangible();
    if (auto next = sequel(flight_, world)) {
        flight_ = std::move(*next);
    }
    move_to(std::visit([&](auto& way) { return way.advance(world, *this); }, flight_) -
            half(size()));

    flash_.tick();
    shield_.tick();
    ++age_;

    if (kind_->ghost && tangible() != was_tangible) {
        world.events().emit(Noise{"blink", *this});
    }
    if (asleep_) {
        return wake_if_disturbed(world);
    }
    turn(world);
    for (Gun& gun : guns_) {
        gun.update(world, *this);
    }
}

bool Enemy::hurt(int damage) {
    flash_.start(enemy_flash_time);
    for (Gun& gun : guns_) {
        gun.provoke();
    }

    health_ = std::max(health_ - damage, 0);
    return health_ == 0;
}

void Enemy::mend(int amount) {
    health_ = std::max(health_, std::min(health_ + amount, scaling_.health(kind_->health)));
}

void Enemy::arm(std::span<const Attack> attacks) {
    guns_ = std::vector<Gun>(attacks.begin(), attacks.end());
}

bool Enemy::on_screen(const World& world) const {
    return Rect::at({}, world.field()).contains(centre());
}

bool Enemy::tangible() const {
    const auto* path = std::get_if<Following>(&flight_);
    return !kind_->ghost || path == nullptr || path->waiting();
}

ObjectId Enemy::owner() const {
    const auto* fixed = std::get_if<Mounted>(&flight_);
    const auto* segment = std::get_if<Trailing>(&flight_);
    return fixed != nullptr ? fixed->owner : segment != nullptr ? segment->owner : 0;
}

const Part* Enemy::mount() const {
    const auto* fixed = std::get_if<Mounted>(&flight_);
    const auto* segment = std::get_if<Trailing>(&flight_);
    return fixed != nullptr ? fixed->part : segment != nullptr ? segment->part : nullptr;
}

void Enemy::wake_if_disturbed(World& world) {
    const Hero* hero = nearest_hero(world, centre());
    const bool near = hero != nullptr && length(hero->centre() - centre()) < waking_distance;

    if (on_screen(world) && (near || !flash_.ready())) {
        asleep_ = false;
        world.events().emit(Noise{"ambush", *this});
        if (owner() == 0) {
            flight_ = Diving(centre(), toward_hero(world, centre()));
        }
    }
}

void Enemy::turn(const World& world) {
    if (kind_->facing == Facing::down) {
        return;
    }

    const Vec2 warning = warning_of(flight_);
    Vec2 wanted = warning != Vec2{} ? warning : position() - previous_position();
    if (kind_->facing == Facing::hero) {
        wanted = toward_hero(world, centre());
    } else if (const Enemy* hub = world.find<Enemy>(owner());
               hub != nullptr && kind_->facing == Facing::outward) {
        facing_ = direction(hub->centre(), centre());
        return;
    }

    // Something that has just appeared already faces the right way.
    if (wanted != Vec2{}) {
        facing_ =
            direction({}, between(facing_, direction({}, wanted), age_ <= 2 ? 1 : turn_per_tick));
    }
}

}  // namespace starsweep
