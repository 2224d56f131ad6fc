#include "starsweep/game/classic_rules.hpp"

#include "starsweep/game/combat_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

void destroy(World& world, Enemy& enemy, std::int64_t points) {
    enemy.kill();
    world.add_score(points);
    explode(world, enemy, {.diameter = 140, .shard = enemy.kind().shard, .points = points});
}

void strike(World& world, Hero& hero, Ticks safe_time) {
    if (!shield_absorbs(world, hero) && !hero.safe()) {
        take_life(world, hero, safe_time);
    }
}

}  // namespace

void add_classic_rules(World& world, Ticks safe_time) {
    // Within a tick, collisions are settled in this order.
    world.watch<Enemy, Hero, CollisionEnemyHero>(intersects);
    world.watch<Enemy, Laser, CollisionEnemyLaser>(intersects);
    add_pickup_rule(world);
    world.watch<Bullet, Hero, CollisionBulletHero>(intersects);

    EventEmitter& events = world.events();

    events.on<CollisionEnemyHero>([&world, safe_time](const CollisionEnemyHero& ram) {
        destroy(world, ram.enemy, 0);
        strike(world, ram.hero, safe_time);
        world.events().emit(EnemyRammed{ram.enemy});
        end_if_out_of_lives(world);
    });

    events.on<CollisionEnemyLaser>([&world](const CollisionEnemyLaser& hit) {
        hit.laser.kill();
        destroy(world, hit.enemy, points_per_kill);
        world.events().emit(EnemyKilled{hit.enemy});
    });

    events.on<CollisionBulletHero>([&world, safe_time](const CollisionBulletHero& hit) {
        hit.bullet.kill();
        strike(world, hit.hero, safe_time);
        world.events().emit(HeroShot{hit.hero});
        end_if_out_of_lives(world);
    });
}

}  // namespace starsweep
