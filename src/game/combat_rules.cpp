#include "starsweep/game/combat_rules.hpp"

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {
namespace {

constexpr float enemy_blast_diameter = 140;
constexpr Blast hero_hurt{.diameter = 170, .shard = "shard-player"};
constexpr Blast hero_destroyed{.diameter = 280, .shard = "shard-player"};
constexpr Blast shield_sparks{.diameter = 120, .colour = 0x35e0ff};

void explode(World& world, const GameObject& object, const Blast& blast) {
    world.spawn<Explosion>(object.centre(), blast, world.tick());
}

void destroy(World& world, Enemy& enemy, std::int64_t points) {
    enemy.kill();
    world.add_score(points);
    explode(world, enemy,
            {.diameter = enemy_blast_diameter, .shard = enemy.kind().shard, .points = points});
}

void strike(World& world, Hero& hero, Ticks safe_time) {
    if (hero.powers().perks().shielded) {
        explode(world, hero, shield_sparks);
        world.events().emit(ShieldStruck{hero});
    } else if (!hero.safe()) {
        world.lose_life();
        hero.make_safe(safe_time);
        explode(world, hero, world.lives() > 0 ? hero_hurt : hero_destroyed);
        world.events().emit(HeroHurt{hero});
    }
}

void end_if_out_of_lives(World& world, Hero& hero) {
    if (world.lives() == 0) {
        hero.kill();
        world.finish(Outcome::lost);
    }
}

}  // namespace

void add_combat_rules(World& world, Ticks safe_time) {
    // Within a tick, collisions are settled in this order.
    world.watch<Enemy, Hero, CollisionEnemyHero>(intersects);
    world.watch<Enemy, Laser, CollisionEnemyLaser>(intersects);
    world.watch<Hero, PowerUp, CollisionHeroPowerUp>(intersects);
    world.watch<Bullet, Hero, CollisionBulletHero>(intersects);

    EventEmitter& events = world.events();

    events.on<CollisionEnemyHero>([&world, safe_time](const CollisionEnemyHero& ram) {
        destroy(world, ram.enemy, 0);
        strike(world, ram.hero, safe_time);
        world.events().emit(EnemyRammed{ram.enemy});
        end_if_out_of_lives(world, ram.hero);
    });

    events.on<CollisionEnemyLaser>([&world](const CollisionEnemyLaser& hit) {
        hit.laser.kill();
        destroy(world, hit.enemy, points_per_kill);
        world.events().emit(EnemyKilled{hit.enemy});
    });

    events.on<CollisionHeroPowerUp>([&world](const CollisionHeroPowerUp& pickup) {
        pickup.power_up.kill();
        pickup.hero.powers().add(pickup.power_up.kind());
        explode(world, pickup.power_up, power_up_sparkle);
        world.events().emit(PowerUpCollected{pickup.power_up});
    });

    events.on<CollisionBulletHero>([&world, safe_time](const CollisionBulletHero& hit) {
        hit.bullet.kill();
        strike(world, hit.hero, safe_time);
        world.events().emit(HeroShot{hit.hero});
        end_if_out_of_lives(world, hit.hero);
    });
}

}  // namespace starsweep
