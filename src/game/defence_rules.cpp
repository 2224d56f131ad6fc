#include <algorithm>

#include "starsweep/game/campaign_rules.hpp"
#include "starsweep/game/combat_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/halo.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/nova.hpp"
#include "starsweep/game/tally.hpp"

namespace starsweep {
namespace {

constexpr std::int64_t points_per_graze = 20;
constexpr Ticks safety_after_bomb = milliseconds(2200);
constexpr Ticks death_freeze = milliseconds(90);

// Enough to finish the small fry that ram the ship.
constexpr int ram_damage = 25;

void strike(World& world, Hero& hero) {
    if (!shield_absorbs(world, hero) && !hero.safe() && Halo::of(world, hero).doom()) {
        world.events().emit(HeroShot{hero});
    }
}

void lose_ship(World& world, Hero& hero) {
    Tally& tally = *world.first<Tally>();
    tally.break_chain();
    ++tally.figures.deaths;

    Weapon& weapon = hero.weapon();
    weapon.power = std::max(weapon.power - 1, 1);
    weapon.bombs = std::max(weapon.bombs, starting_bombs);

    fizzle_all_bullets(world);
    world.freeze(death_freeze);
    take_life(world, hero, safety_after_death);
    end_if_out_of_lives(world, hero);
}

void bomb(World& world, Hero& hero) {
    if (hero.weapon().bombs == 0 || world.first<Nova>() != nullptr) {
        return;
    }

    --hero.weapon().bombs;
    hero.make_safe(safety_after_bomb);
    Halo::of(world, hero).reprieve();
    hero.ship().weapon.detonate(world, hero);
    world.events().emit(BombDropped{hero});
}

}  // namespace

void add_defence_rules(World& world) {
    add_pickup_rule(world);
    world.watch<Enemy, Hero, CollisionEnemyHero>(intersects);
    world.watch<Bullet, Hero, CollisionBulletHero>(intersects);
    world.watch<Bullet, Halo, CollisionBulletHalo>(intersects);
    EventEmitter& events = world.events();

    events.on<CollisionEnemyHero>([&world](const CollisionEnemyHero& ram) {
        const bool small = ram.enemy.owner() == 0 && ram.enemy.kind().phases.empty() &&
                           ram.enemy.health() <= ram_damage;

        // A large enemy stays on top of the ship, and would otherwise ring its shield every tick.
        if (small || !ram.hero.powers().perks().shielded) {
            strike(world, ram.hero);
        }
        if (small) {
            world.events().emit(EnemyScorched{ram.enemy, ram_damage});
        }
    });

    events.on<CollisionBulletHero>([&world](const CollisionBulletHero& hit) {
        hit.bullet.kill();
        strike(world, hit.hero);
    });

    events.on<CollisionBulletHalo>([&world](const CollisionBulletHalo& near) {
        if (near.bullet.graze()) {
            Tally& tally = *world.first<Tally>();
            tally.keep_chain();
            ++tally.figures.grazes;
            world.add_score(points_per_graze * tally.multiplier());
            explode(world, near.halo, graze_sparks);
            world.events().emit(Grazed{near.bullet});
        }
    });

    events.on<HeroDoomed>([&world](const HeroDoomed& doom) { lose_ship(world, doom.hero); });

    events.on<KeyPressed>([&world](const KeyPressed& press) {
        if (press.key == Key::bomb) {
            bomb(world, *world.first<Hero>());
        }
    });
}

}  // namespace starsweep
