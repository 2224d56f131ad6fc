// The campaign's rules for hurting enemies, and for scoring.
#include <cstdint>
#include <utility>

#include "starsweep/game/attack.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/gun.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/enemy/wreck.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/endless/upgrade_choice.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/rules/stage_mode_rules.hpp"

namespace starsweep {
namespace {

std::int64_t award(World& world, std::int64_t points) {
    const std::int64_t multiplied = points * world.first<ScoreChain>()->multiplier();
    world.add_score(multiplied);
    return multiplied;
}

void destroy(World& world, Enemy& enemy) {
    const EnemyKind& kind = enemy.kind();
    const Rules& rules = content_of(world).rules;
    ScoreChain& score_chain = *world.first<ScoreChain>();

    enemy.kill();
    score_chain.extend_chain(world);
    score_chain.stats.kills += enemy.slot().row != no_slot.row ? 1 : 0;
    explode(world, enemy, blast_for(kind, award(world, kind.points)));

    for (Enemy* part : parts_of(world, enemy)) {
        blow_off(world, *part);
    }
    for (const Attack& attack : kind.parting_shots) {
        Gun(attack).volley(world, enemy);
    }
    if (enemy.origin().drop != nullptr) {
        world.events().emit(
            PowerUpAppeared{world.spawn<PowerUp>(*enemy.origin().drop, enemy.centre())});
    }

    // Killing something large stops the action for an instant, and a boss for longer.
    if (const Boss* boss = enemy.as_boss()) {
        world.spawn<Wreck>(kind, enemy.centre(), rules.wreck_time);
        world.events().emit(PhaseEnded{*boss, true});
        world.freeze(rules.boss_freeze);
    } else if (kind.health >= rules.large_health) {
        world.freeze(rules.large_freeze);
    }
    world.events().emit(EnemyKilled{enemy});
}

void wound(World& world, Enemy& enemy, int amount) {
    if (enemy.hull().shielded()) {
        world.events().emit(Noise{"deflect", enemy});
    } else if (enemy.hurt(amount)) {
        destroy(world, enemy);
    } else {
        world.events().emit(EnemyHurt{enemy});
    }
}

// Armour passes a hit on to its owner, and a segment of a body shares it.
bool passes_hits_on(const Enemy& enemy) {
    return is_armour(enemy) ||
           (enemy.motion().mount() != nullptr && enemy.motion().mount()->trail > 0);
}

void damage(World& world, Enemy& struck, int amount) {
    Enemy* owner = passes_hits_on(struck) ? world.find<Enemy>(struck.motion().owner()) : nullptr;

    if (is_armour(struck)) {
        struck.hurt(0);  // for its flash
    } else if (struck.on_screen(world) && struck.tangible()) {
        wound(world, struck, amount);
    }
    if (owner != nullptr && owner->on_screen(world) && owner->tangible()) {
        wound(world, *owner, amount);
    }
}

// Rounded up or down at random, so that even the weakest shot gains on average.
int damage_of(World& world, const Laser& laser) {
    const Hero* hero = hero_of(world, laser.player());
    const int percent = hero != nullptr ? hero->powers().perks().damage_percent : 100;
    const auto luck = percent == 100 ? 0 : static_cast<int>(world.random().whole(0, 99));
    return (laser.damage() * percent + luck) / 100;
}

void shoot(World& world, Enemy& enemy, Laser& laser) {
    const Enemy* owner = world.find<Enemy>(enemy.motion().owner());
    if (!enemy.tangible() || (owner != nullptr && !owner->tangible()) ||
        !laser.strike(passes_hits_on(enemy) ? enemy.motion().owner() : enemy.id())) {
        return;
    }
    if (enemy.kind().solid || enemy.hull().shielded()) {
        laser.kill();
    }

    if (laser.damage() > 1) {
        const Vec2 place{laser.centre().x, laser.bounds().top};
        world.spawn<Explosion>(place, enemy.hull().shielded() ? deflection_sparks : impact_sparks,
                               world.tick());
    }
    damage(world, enemy, damage_of(world, laser));
}

void reward_phase(World& world, const PhaseEnded& end) {
    // Of bosses whose phases end together, the first leaves no bullets for the rest to look for.
    if (std::exchange(world.first<ScoreChain>()->last_phase_end, world.tick()) != world.tick()) {
        fizzle_all_bullets(world);
    }
    if (end.beaten) {
        const Scoring& scoring = content_of(world).scoring;
        const std::int64_t seconds_left = end.boss.time_left() / ticks_per_second;
        const std::int64_t points =
            award(world, scoring.phase + scoring.second_left * seconds_left);
        world.spawn<Explosion>(end.boss.centre() + Vec2{0, 50}, blast_for(end.boss.kind(), points),
                               world.tick());
    }
}

}  // namespace

void add_damage_rules(World& world) {
    world.watch<Enemy, Laser, CollisionEnemyLaser>(intersects);

    EventEmitter& events = world.events();
    events.on<CollisionEnemyLaser>(
        [&world](const CollisionEnemyLaser& hit) { shoot(world, hit.enemy, hit.laser); });
    events.on<DamageDealt>(
        [&world](const DamageDealt& burn) { damage(world, burn.enemy, burn.damage); });
    events.on<PhaseEnded>([&world](const PhaseEnded& end) { reward_phase(world, end); });
}

}  // namespace starsweep
