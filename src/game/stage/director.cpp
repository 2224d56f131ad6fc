#include "starsweep/game/stage/director.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/enemy/tether.hpp"
#include "starsweep/game/enemy/wreck.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/rules/score_chain.hpp"

namespace starsweep {
namespace {

// With the time that a wave takes to fly in, this keeps the field from being empty for two seconds.
constexpr Ticks longest_lull = milliseconds(900);

// If a wave is still out of sight after this long, the next one does not wait for it.
constexpr Ticks time_to_appear = milliseconds(500);

// After the last enemy, time for its fire to die down and its pickups to be gathered.
constexpr Ticks calm_before_results = milliseconds(1200);

}  // namespace

Director::Director(SharedStage plan, EnemyScaling scaling, int phase)
    : GameObject(type, {}, {}), plan_(std::move(plan)), scaling_(scaling) {
    if (phase > 0) {
        const BossPhase first = boss_phases(*plan_).at(static_cast<std::size_t>(phase - 1));
        next_ = first.entrance;
        clock_ = plan_->entrances[next_].time - longest_lull;
        phases_to_skip_ = first.phase;
        all_phases_ = phase - 1 - static_cast<int>(first.phase);
        phase_reached_ = phase;
    }
}

void Director::update(World& world) {
    if (cleared_) {
        return;
    }

    const bool burning = world.first<Wreck>() != nullptr;
    const auto in_view = [&world](const Enemy* enemy) {
        return intersects(enemy->bounds(), Rect::at({}, world.field()));
    };
    empty_for_ = burning || std::ranges::any_of(world.all<Enemy>(), in_view) ? 0 : empty_for_ + 1;

    const Boss* boss = boss_in(world);
    if (boss != nullptr) {
        phase_reached_ =
            std::min(earlier_phases_ + static_cast<int>(boss->phase()) + 1, all_phases_);
    }

    if (next_ == plan_->entrances.size()) {
        if (empty_for_ > calm_before_results && world.first<Enemy>() == nullptr) {
            cleared_ = world.tick();
            world.events().emit(StageCleared{});
        }
        return;
    }
    if (burning || boss != nullptr) {
        return;
    }

    // A player who clears the field early is not kept waiting.
    clock_ =
        empty_for_ > longest_lull ? std::max(clock_, plan_->entrances[next_].time) : clock_ + 1;
    while (next_ < plan_->entrances.size() && plan_->entrances[next_].time <= clock_ &&
           !world.over()) {
        bring_on(world, plan_->entrances[next_++]);
    }
}

float Director::progress() const {
    return next_ == plan_->entrances.size()
               ? 1
               : fraction_of(std::max<Ticks>(clock_, 0), plan_->entrances.back().time + 1);
}

void Director::bring_on(World& world, const Entrance& entrance) {
    const Wave& wave = *entrance.wave;
    Enemy& enemy = spawn(world, entrance);

    if (wave.kind.tethered) {
        join_to_partner(world, enemy);
    }

    empty_for_ = std::min(empty_for_, longest_lull - time_to_appear);
    ++world.first<ScoreChain>()->stats.enemies;
    if (entrance.slot.column == 0) {
        if (wave.warning) {
            warned_ = world.tick();
            world.change_music(plan_->boss_music);
        }
        world.events().emit(WaveBegan{wave, entrance.silent ? "" : std::string_view(wave.say)});
    }
}

// Members 0 and 1 are a pair, and so on, in whichever order they arrive.
void Director::join_to_partner(World& world, const Enemy& enemy) {
    const std::pair pair(enemy.slot().row, enemy.slot().column / 2);
    const auto [waiting, first_of_pair] = awaiting_partner_.try_emplace(pair, enemy.id());
    if (first_of_pair) {
        return;
    }

    if (const Enemy* partner = world.find_newborn<Enemy>(waiting->second)) {
        tether(world, *partner, enemy);
    }
    awaiting_partner_.erase(waiting);
}

Enemy& Director::spawn(World& world, const Entrance& entrance) {
    const Wave& wave = *entrance.wave;
    if (!wave.kind.is_boss()) {
        const Following flight(*wave.path, entrance.x, entrance.mirrored, wave.speed, wave.ending);
        return spawn_whole(world, wave.kind, flight, entrance.slot, entrance.drop, scaling_);
    }

    earlier_phases_ =
        std::exchange(all_phases_, all_phases_ + static_cast<int>(wave.kind.phases.size()));
    return spawn_whole<Boss>(world, wave.kind, entrance.x, entrance.drop, scaling_,
                             std::exchange(phases_to_skip_, 0));
}

}  // namespace starsweep
