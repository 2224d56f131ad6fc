// The campaign's rules for being hit, grazing and bombing.
#include <algorithm>
#include <cstdint>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/combat_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"
#include "starsweep/game/enemy/tether.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/player/graze_box.hpp"
#include "starsweep/game/player/hero_defences.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/player/rescue.hpp"
#include "starsweep/game/player/weapon.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/rules/stage_mode_rules.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/start.hpp"

namespace starsweep {
namespace {

void strike(World& world, Hero& hero) {
    if (!flying(world, hero) || shield_absorbs(world, hero) || hero.safe()) {
        return;
    }

    HeroDefences& defences = HeroDefences::of(world, hero);
    if (defences.spend_barrier()) {
        hero.make_safe(content_of(world).rules.safety_after_barrier);
        world.events().emit(ShieldStruck{hero});
    } else if (defences.doom()) {
        world.events().emit(HeroShot{hero});
    }
}

// For what stays on top of the ship, and would otherwise ring its shield every tick.
void burn(World& world, Hero& hero) {
    if (!hero.powers().perks().shielded) {
        strike(world, hero);
    }
}

void ram(World& world, Enemy& enemy, Hero& hero) {
    const Enemy* whole =
        enemy.motion().owner() != 0 ? world.find<Enemy>(enemy.motion().owner()) : &enemy;
    if (whole == nullptr || whole->kind().grounded || !whole->tangible() || enemy.kind().grounded ||
        !flying(world, hero)) {
        return;
    }

    const int ram_damage = content_of(world).rules.ram_damage;
    if (enemy.motion().owner() == 0 && !enemy.kind().is_boss() && enemy.health() <= ram_damage &&
        !enemy.hull().shielded()) {
        strike(world, hero);
        world.events().emit(DamageDealt{enemy, ram_damage});
    } else {
        burn(world, hero);
    }
}

void graze(World& world, Bullet& bullet, const GrazeBox& box) {
    const Hero* hero = world.find<Hero>(box.hero());
    if (hero == nullptr || !flying(world, *hero) || !bullet.graze()) {
        return;
    }

    ScoreChain& score_chain = *world.first<ScoreChain>();
    score_chain.keep_chain(world);
    ++score_chain.stats.grazes;
    world.add_score(std::int64_t{content_of(world).scoring.graze} *
                    hero->powers().perks().graze_factor * score_chain.multiplier());
    explode(world, box, graze_sparks);
    world.events().emit(Grazed{bullet});
}

void lose_ship(World& world, Hero& hero) {
    const Rules& rules = content_of(world).rules;
    ScoreChain& score_chain = *world.first<ScoreChain>();
    score_chain.break_chain();
    ++score_chain.stats.deaths;

    Weapon& weapon = hero.weapon();
    // Too weak a gun would make a late stage endless, and one loss would lead to the next.
    const int weakest = std::max(world.first<Director>()->plan().power - 1, 1);
    weapon.power -= weapon.power > weakest ? 1 : 0;
    weapon.bombs = std::max(weapon.bombs, rules.bombs_after_death);

    fizzle_all_bullets(world);
    world.freeze(rules.death_freeze);
    take_life(world, hero, rules.safety_after_death);
    end_if_out_of_lives(world);

    if (!world.over() && !flying(world, hero)) {
        eject(world, hero);
    }
}

void bomb(World& world, Hero& hero) {
    if (hero.weapon().bombs == 0 || !flying(world, hero) ||
        !HeroDefences::of(world, hero).start_bomb()) {
        return;
    }

    --hero.weapon().bombs;
    hero.make_safe(content_of(world).rules.safety_after_bomb);
    detonate(world, hero);
    world.events().emit(BombDropped{hero});
}

}  // namespace

void add_survival_rules(World& world) {
    add_pickup_rule(world);
    world.watch<Enemy, Hero, CollisionEnemyHero>(intersects);
    world.watch<Beam, Hero, CollisionBeamHero>(intersects);
    world.watch<Link, Hero, CollisionLinkHero>(intersects);
    world.watch<Bullet, Hero, CollisionBulletHero>(intersects);
    world.watch<Bullet, GrazeBox, CollisionBulletGrazeBox>(intersects);

    EventEmitter& events = world.events();
    events.on<CollisionEnemyHero>(
        [&world](const CollisionEnemyHero& hit) { ram(world, hit.enemy, hit.hero); });
    events.on<CollisionLinkHero>([&world](const CollisionLinkHero& hit) { burn(world, hit.hero); });
    events.on<CollisionBeamHero>([&world](const CollisionBeamHero& hit) {
        if (hit.beam.warning_left() == 0) {
            burn(world, hit.hero);
        }
    });
    events.on<CollisionBulletHero>([&world](const CollisionBulletHero& hit) {
        if (flying(world, hit.hero)) {
            hit.bullet.kill();
            strike(world, hit.hero);
        }
    });
    events.on<CollisionBulletGrazeBox>(
        [&world](const CollisionBulletGrazeBox& near) { graze(world, near.bullet, near.box); });

    events.on<HeroDoomed>([&world](const HeroDoomed& doom) { lose_ship(world, doom.hero); });
    events.on<KeyPressed>([&world](const KeyPressed& press) {
        if (Hero* hero = hero_of(world, press.player); hero != nullptr && press.key == Key::bomb) {
            bomb(world, *hero);
        }
    });
}

}  // namespace starsweep
