#include <algorithm>
#include <cmath>

#include "starsweep/game/boss.hpp"
#include "starsweep/game/campaign_rules.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/game/tally.hpp"
#include "starsweep/game/wreck.hpp"

namespace starsweep {
namespace {

// Killing something large stops the action for an instant, and a boss for longer.
constexpr Ticks large_freeze = milliseconds(40);
constexpr Ticks boss_freeze = milliseconds(220);

constexpr std::int64_t points_per_phase = 2000;
constexpr std::int64_t points_per_second_left = 100;

// Larger than what exploded. Sizes come in steps, so that there are few pictures to keep.
Blast blast_for(const EnemyKind& kind, std::int64_t points) {
    const float extent = std::max(kind.picture.width, kind.picture.height);
    const float diameter = extent < 64 ? 100 : extent < 92 ? 140 : 190;
    return {.diameter = diameter, .shard = kind.shard, .points = points};
}

std::int64_t award(World& world, std::int64_t points) {
    const std::int64_t multiplied = points * world.first<Tally>()->multiplier();
    world.add_score(multiplied);
    return multiplied;
}

void destroy(World& world, Enemy& enemy) {
    const EnemyKind& kind = enemy.kind();
    Tally& tally = *world.first<Tally>();
    enemy.kill();
    tally.extend_chain(world);
    tally.figures.kills += enemy.owner() == 0 ? 1 : 0;
    explode(world, enemy, blast_for(kind, award(world, kind.points)));

    for (Enemy* part : parts_of(world, enemy)) {
        part->kill();
        if (!part->is_armour()) {
            explode(world, *part, blast_for(part->kind(), 0));
        }
    }
    for (const Attack& attack : kind.parting_shots) {
        Gun(attack).volley(world, enemy);
    }
    if (enemy.drop() != nullptr) {
        world.events().emit(PowerUpAppeared{world.spawn<PowerUp>(*enemy.drop(), enemy.centre())});
    }

    if (!kind.phases.empty()) {
        world.spawn<Wreck>(kind, enemy.centre());
        world.events().emit(PhaseEnded{static_cast<const Boss&>(enemy), true});
        world.freeze(boss_freeze);
    } else if (kind.health >= large_health) {
        world.freeze(large_freeze);
    }
    world.events().emit(EnemyKilled{enemy});
}

void damage(World& world, Enemy& struck, int amount) {
    Enemy* enemy = struck.is_armour() ? world.find<Enemy>(struck.owner()) : &struck;
    if (enemy == nullptr || !enemy->on_screen(world)) {
        return;
    }

    if (enemy->hurt(amount)) {
        destroy(world, *enemy);
    } else {
        world.events().emit(EnemyHurt{*enemy});
    }
}

}  // namespace

void add_attack_rules(World& world) {
    world.watch<Enemy, Laser, CollisionEnemyLaser>(intersects);
    EventEmitter& events = world.events();

    events.on<CollisionEnemyLaser>([&world](const CollisionEnemyLaser& hit) {
        hit.laser.kill();
        if (hit.laser.damage() > 1) {
            world.spawn<Explosion>(Vec2{hit.laser.centre().x, hit.laser.bounds().top},
                                   impact_sparks, world.tick());
        }
        damage(world, hit.enemy, hit.laser.damage());
    });

    events.on<EnemyScorched>(
        [&world](const EnemyScorched& burn) { damage(world, burn.enemy, burn.damage); });

    events.on<PhaseEnded>([&world](const PhaseEnded& end) {
        fizzle_all_bullets(world);
        if (end.beaten) {
            const std::int64_t seconds_left = end.boss.time_left() / ticks_per_second;
            const std::int64_t points =
                award(world, points_per_phase + points_per_second_left * seconds_left);
            world.spawn<Explosion>(end.boss.centre() + Vec2{0, 50},
                                   blast_for(end.boss.kind(), points), world.tick());
        }
    });
}

}  // namespace starsweep
