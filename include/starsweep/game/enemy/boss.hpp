// An enemy that fights in phases, each with its own health, path, attacks and time limit.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

class Boss : public Enemy {
public:
    /// It enters from above the field, at this x.
    Boss(const EnemyKind& kind, float x, const PowerUpKind* drop, EnemyScaling scaling = {},
         std::size_t first_phase = 0);

    void update(World& world) override;
    bool hurt(int damage) override;
    void add_to(Checksum& sum) const override {
        Enemy::add_to(sum);
        sum.add(phase_, time_left_, regrouping_);
    }

    const Boss* as_boss() const override { return this; }

    /// From 0. After the last phase's time runs out it is their number, and the boss flees.
    std::size_t phase() const { return phase_; }
    Ticks time_left() const { return time_left_.remaining(); }

    /// What is left of all its phases together, from 1 to 0.
    float health_left() const;

private:
    void prepare_phase(Ticks regrouping);
    void begin_phase(World& world);
    void end_phase(World& world);
    void arm_parts(World& world, bool armed) const;

    std::size_t phase_;
    Cooldown time_left_;
    Cooldown regrouping_;  // as it enters and between phases, it neither shoots nor can be hurt
};

/// The boss now being fought, if any.
const Boss* boss_in(const World& world);

}  // namespace starsweep
