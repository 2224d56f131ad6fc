// What an enemy's aura does to the things that it reaches.
#include "starsweep/core/direction.hpp"
#include "starsweep/core/event_emitter.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/aura.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

#include "aura_pairs.hpp"

namespace starsweep {
namespace {

using Effect = Influence::Effect;

// Sideways, at the centre of a well of strength 1, as a share of the shot's own speed.
constexpr float bend_per_tick = 0.02F;

// A well swallows what falls this deep, so nothing circles in it for ever.
constexpr float swallowing_depth = 0.88F;

Vec2 pull_on(const GameObject& shot, const Aura& aura) {
    return direction(shot.centre(), aura.centre()) *
           (aura.influence().strength * bend_per_tick * aura.depth_of(shot));
}

void affect_bullet(World& world, const Aura& aura, Bullet& bullet) {
    const Influence& influence = aura.influence();
    if (influence.effect == Effect::cover && aura.depth_of(bullet) > 0) {
        fizzle(world, bullet);
    } else if (influence.effect == Effect::gravity) {
        bullet.bend(pull_on(bullet, aura));
        if (influence.strength > 0 && aura.depth_of(bullet) > swallowing_depth &&
            bullet.far_flown()) {
            bullet.kill();
        }
    }
}

void affect_enemy(const World& world, Aura& aura, Enemy& enemy) {
    if (aura.influence().effect == Effect::shield) {
        enemy.hull().shield();
    } else if (enemy.hull().missing() == 0) {
        return;
    } else if (world.tick() % repair_interval == 0) {
        enemy.hull().mend(health_per_repair);
    }
    if (enemy.motion().owner() == 0) {
        aura.reach_out(enemy);
    }
}

}  // namespace

void add_aura_rules(World& world) {
    world.watch<Aura, Enemy, CollisionAuraEnemy>(intersects,
                                                 [&world](ObjectList auras, ObjectList enemies) {
                                                     return auras_helping(world, auras, enemies);
                                                 });
    world.watch<Aura, Bullet, CollisionAuraBullet>(intersects, auras_meeting);
    world.watch<Aura, Laser, CollisionAuraLaser>(intersects);

    // Boxes go on meeting while the action is frozen, but nothing may build up meanwhile.
    EventEmitter& events = world.events();
    events.on<CollisionAuraEnemy>([&world](const CollisionAuraEnemy& near) {
        if (!world.frozen()) {
            affect_enemy(world, near.aura, near.enemy);
        }
    });
    events.on<CollisionAuraBullet>([&world](const CollisionAuraBullet& near) {
        if (!world.frozen()) {
            affect_bullet(world, near.aura, near.bullet);
        }
    });
    events.on<CollisionAuraLaser>([&world](const CollisionAuraLaser& near) {
        if (!world.frozen() && near.aura.influence().effect == Effect::gravity) {
            near.laser.bend(pull_on(near.laser, near.aura));
        }
    });
}

}  // namespace starsweep
