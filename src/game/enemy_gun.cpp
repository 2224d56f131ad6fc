#include "starsweep/game/enemy_gun.hpp"

#include <optional>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks warning_time = milliseconds(700);
constexpr float point_blank = 130;

// A fair shot comes from on screen, at a hero far enough below to dodge it.
std::optional<Vec2> fair_target(const World& world, const Enemy& shooter) {
    for (const Hero* hero : world.all<Hero>()) {
        if (shooter.bounds().top >= 0 &&
            hero->bounds().top - shooter.bounds().bottom > point_blank) {
            return hero->centre();
        }
    }
    return std::nullopt;
}

}  // namespace

void EnemyGun::update(World& world, const Enemy& owner) {
    next_shot_.tick();

    if (next_shot_.remaining() == warning_time && fair_target(world, owner)) {
        charging_ = true;
        world.events().emit(EnemyCharging{owner});
    }

    if (next_shot_.ready()) {
        if (const auto target = fair_target(world, owner); target && charging_) {
            fire(world, {owner.centre().x, owner.bounds().bottom}, *target);
        }
        charging_ = false;
        next_shot_.start(world.random().whole(pattern_.shortest_wait, pattern_.longest_wait));
    }
}

float EnemyGun::charge() const {
    return charging_ ? 1 - fraction_of(next_shot_.remaining(), warning_time) : 0;
}

void EnemyGun::fire(World& world, Vec2 muzzle, Vec2 target) const {
    const Vec2 direction = pattern_.aimed ? at_most(target - muzzle, 1) : Vec2{0, 1};
    world.events().emit(BulletFired{world.spawn<Bullet>(muzzle, direction * pattern_.speed)});
}

}  // namespace starsweep
