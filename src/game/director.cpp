#include "starsweep/game/director.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/boss.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/wreck.hpp"

namespace starsweep {
namespace {

// With the time that a wave takes to fly in, this keeps the field from being empty for two seconds.
constexpr Ticks longest_lull = milliseconds(1000);

// After the last enemy, time for its fire to die down and its pickups to be gathered.
constexpr Ticks calm_before_results = milliseconds(1200);

}  // namespace

void Director::update(World& world) {
    if (cleared_) {
        return;
    }

    const bool burning = world.first<Wreck>() != nullptr;
    const auto in_view = [&world](const Enemy* enemy) { return enemy->on_screen(world); };
    empty_for_ = burning || std::ranges::any_of(world.all<Enemy>(), in_view) ? 0 : empty_for_ + 1;
    if (next_ == plan_->entrances.size()) {
        if (empty_for_ > calm_before_results && world.first<Enemy>() == nullptr) {
            cleared_ = world.tick();
            world.events().emit(StageCleared{});
        }
        return;
    }
    if (burning || boss_in(world) != nullptr) {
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
    return next_ == plan_->entrances.size() ? 1
                                            : fraction_of(clock_, plan_->entrances.back().time + 1);
}

void Director::bring_on(World& world, const Entrance& entrance) {
    const Wave& wave = plan_->waves[entrance.wave];
    empty_for_ = 0;

    if (wave.kind.phases.empty()) {
        const Following flight(*wave.path, entrance.x, entrance.mirrored, wave.speed, wave.dives);
        const Slot slot{entrance.member, static_cast<int>(entrance.wave)};
        spawn_parts(world, world.spawn<Enemy>(wave.kind, flight, slot, entrance.drop));
    } else {
        spawn_parts(world, world.spawn<Boss>(wave.kind, entrance.x, entrance.drop));
    }

    if (entrance.member == 0) {
        if (wave.warning) {
            warned_ = world.tick();
            world.change_music(plan_->boss_music);
        }
        world.events().emit(WaveBegan{wave});
    }
}

}  // namespace starsweep
