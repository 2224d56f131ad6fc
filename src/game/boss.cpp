#include "starsweep/game/boss.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks entrance_time = milliseconds(2800);
constexpr Ticks regrouping_time = milliseconds(1200);
constexpr float fleeing_speed = per_second(260);

}  // namespace

Boss::Boss(const EnemyKind& kind, float x, const PowerUpKind* drop)
    : Enemy(kind, Patrolling{kind.phases.front().loop.get(), 0, {x, -kind.picture.height}}, {},
            drop) {
    arm({});
    set_health(kind.phases.front().health);
    time_left_.start(kind.phases.front().time_limit);
    regrouping_.start(entrance_time);
}

void Boss::update(World& world) {
    if (phase_ == kind().phases.size()) {
        set_flight(Sinking{.descent = -fleeing_speed, .home = centre()});
        if (centre().y < -kind().picture.height) {
            kill();
        }
    } else if (!regrouping_.ready()) {
        regrouping_.tick();
        arm_parts(world, false);
        if (regrouping_.ready()) {
            begin_phase(world);
        }
    } else {
        time_left_.tick();
        if (health() == 0 || time_left_.ready()) {
            end_phase(world);
        }
    }

    Enemy::update(world);
}

bool Boss::hurt(int damage) {
    if (!regrouping_.ready() || phase_ == kind().phases.size()) {
        return false;
    }
    return Enemy::hurt(damage) && phase_ + 1 == kind().phases.size();
}

float Boss::health_left() const {
    Ticks left = phase_ < kind().phases.size() ? health() : 0;
    Ticks whole = 0;
    for (std::size_t index = 0; index < kind().phases.size(); ++index) {
        whole += kind().phases[index].health;
        left += index > phase_ ? kind().phases[index].health : 0;
    }
    return fraction_of(left, whole);
}

void Boss::begin_phase(World& world) {
    const Phase& phase = kind().phases[phase_];
    set_flight(Patrolling{phase.loop.get(), phase.speed, centre()});
    arm(phase.attacks);
    arm_parts(world, true);
}

void Boss::end_phase(World& world) {
    world.events().emit(PhaseEnded{*this, health() == 0});
    arm({});
    arm_parts(world, false);

    if (++phase_ < kind().phases.size()) {
        set_health(kind().phases[phase_].health);
        time_left_.start(kind().phases[phase_].time_limit);
        regrouping_.start(regrouping_time);
    }
}

void Boss::arm_parts(World& world, bool armed) const {
    for (Enemy* part : parts_of(world, *this)) {
        const std::vector<Attack>& own = part->kind().attacks;
        if (!armed || own.empty()) {
            part->arm({});
        } else {
            const std::vector<Attack>& given = kind().phases[phase_].part_attacks;
            part->arm(given.empty() ? own : given);
        }
    }
}

void spawn_parts(World& world, const Enemy& owner) {
    for (const Part& part : owner.kind().parts) {
        world.spawn<Enemy>(
            *part.kind, Mounted{owner.id(), part.offset, part.swing, owner.centre() + part.offset});
    }
}

std::vector<Enemy*> parts_of(World& world, const Enemy& owner) {
    // They were spawned straight after it.
    std::vector<Enemy*> parts;
    for (std::size_t index = 1; index <= owner.kind().parts.size(); ++index) {
        if (Enemy* part = world.find<Enemy>(owner.id() + index)) {
            parts.push_back(part);
        }
    }
    return parts;
}

const Boss* boss_in(const World& world) {
    for (const Enemy* enemy : world.all<Enemy>()) {
        if (!enemy->kind().phases.empty()) {
            return static_cast<const Boss*>(enemy);
        }
    }
    return nullptr;
}

}  // namespace starsweep
