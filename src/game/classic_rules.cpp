#include "starsweep/game/classic_rules.hpp"

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/combat_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

void destroy(World& world, Enemy& enemy, std::int64_t points) {
    enemy.kill();
    world.add_score(points);
    explode(world, enemy, blast_for(enemy.kind(), points));
}

void strike(World& world, Hero& hero, Ticks safe_time) {
    if (!shield_absorbs(world, hero) && !hero.safe()) {
        take_life(world, hero, safe_time);
    }
}

void settle_shot(World& world, const CollisionEnemyLaser& hit, std::int64_t points) {
    hit.laser.kill();
    destroy(world, hit.enemy, points);
    world.events().emit(EnemyKilled{hit.enemy});
}

void settle_ram(World& world, const CollisionEnemyHero& ram, Ticks safe_time) {
    destroy(world, ram.enemy, 0);
    strike(world, ram.hero, safe_time);
    world.events().emit(EnemyRammed{ram.enemy});
    end_if_out_of_lives(world);
}

}  // namespace

void add_ramming_rule(World& world, Ticks safe_time) {
    world.watch<Enemy, Hero, CollisionEnemyHero>(intersects);
    world.events().on<CollisionEnemyHero>(
        [&world, safe_time](const CollisionEnemyHero& ram) { settle_ram(world, ram, safe_time); });
}

void add_shooting_rule(World& world, std::optional<std::int64_t> points) {
    world.watch<Enemy, Laser, CollisionEnemyLaser>(intersects);
    world.events().on<CollisionEnemyLaser>([&world, points](const CollisionEnemyLaser& hit) {
        settle_shot(world, hit, points.value_or(hit.enemy.kind().points));
    });
}

void add_bullet_rule(World& world, Ticks safe_time) {
    world.watch<Bullet, Hero, CollisionBulletHero>(intersects);
    world.events().on<CollisionBulletHero>([&world, safe_time](const CollisionBulletHero& hit) {
        hit.bullet.kill();
        strike(world, hit.hero, safe_time);
        world.events().emit(HeroShot{hit.hero});
        end_if_out_of_lives(world);
    });
}

}  // namespace starsweep
