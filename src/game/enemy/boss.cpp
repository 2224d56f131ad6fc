#include "starsweep/game/enemy/boss.hpp"

#include <algorithm>
#include <span>

#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks entrance_time = milliseconds(2800);
constexpr Ticks regrouping_time = milliseconds(1200);
constexpr float fleeing_speed = per_second(260);

// A phase's own parts appear this long before it begins, so that they are seen before they fire.
constexpr Ticks refitting_time = milliseconds(500);

std::span<const Attack> orders_for(const EnemyKind& part, const Phase& phase) {
    if (const auto named = phase.attacks_of.find(part.name); named != phase.attacks_of.end()) {
        return named->second;
    }
    return part.attacks.empty() || phase.part_attacks.empty() ? part.attacks : phase.part_attacks;
}

}  // namespace

Boss::Boss(const EnemyKind& kind, float x, const PowerUpKind* drop, EnemyScaling scaling,
           std::size_t first_phase)
    : Enemy(kind, Patrolling{kind.phases.at(first_phase).loop.get(), 0, {x, -kind.body().height}},
            {}, drop, scaling),
      phase_(first_phase) {
    arm({});
    prepare_phase(entrance_time);
}

void Boss::update(World& world) {
    if (phase_ == kind().phases.size()) {
        motion().change_to(Sinking{.descent = -fleeing_speed, .home = centre()});
        const auto in_view = [&world](const Enemy* part) { return part->on_screen(world); };
        if (centre().y < -kind().body().height &&
            std::ranges::none_of(parts_of(world, *this), in_view)) {
            kill();
        }
    } else if (!regrouping_.ready()) {
        regrouping_.tick();
        arm_parts(world, false);
        if (regrouping_.remaining() == refitting_time) {
            attach(world, *this, kind().phases[phase_].parts);
        } else if (regrouping_.ready()) {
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
        const int share = origin().scaling.health(kind().phases[index].health);
        whole += share;
        left += index > phase_ ? share : 0;
    }
    return fraction_of(left, whole);
}

void Boss::prepare_phase(Ticks regrouping) {
    hull().set_health(origin().scaling.health(kind().phases[phase_].health));
    time_left_.start(kind().phases[phase_].time_limit);
    regrouping_.start(regrouping);
}

void Boss::begin_phase(World& world) {
    const Phase& phase = kind().phases[phase_];
    motion().change_to(Patrolling{phase.loop.get(), phase.speed, centre()});
    arm(phase.attacks);
    arm_parts(world, true);
}

void Boss::end_phase(World& world) {
    world.events().emit(PhaseEnded{*this, health() == 0});
    arm({});
    arm_parts(world, false);

    // Its lasting parts came first.
    for (const ObjectId id : std::span(origin().parts).subspan(kind().parts.size())) {
        if (Enemy* part = world.find<Enemy>(id)) {
            blow_off(world, *part);
        }
    }
    if (++phase_ < kind().phases.size()) {
        prepare_phase(regrouping_time);
    }
}

void Boss::arm_parts(World& world, bool armed) const {
    for (Enemy* part : parts_of(world, *this)) {
        part->arm(armed ? orders_for(part->kind(), kind().phases[phase_])
                        : std::span<const Attack>());
    }
}

const Boss* boss_in(const World& world) {
    for (const Enemy* enemy : world.all<Enemy>()) {
        if (const Boss* boss = enemy->as_boss()) {
            return boss;
        }
    }
    return nullptr;
}

}  // namespace starsweep
