#include "starsweep/pilot/autopilot.hpp"

#include <algorithm>
#include <vector>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/modes/catch/catcher.hpp"
#include "starsweep/game/modes/runner/runner.hpp"
#include "starsweep/pilot/unarmed.hpp"

namespace starsweep {
namespace {

// It supposes that all has gone straight on since it looked.
Sight as_imagined(Sight sight, Ticks now, const Habits& habits, Random& random) {
    const auto elapsed = static_cast<float>(now - sight.tick);
    for (std::vector<Seen>* group : {&sight.targets, &sight.threats, &sight.pickups}) {
        for (Seen& seen : *group) {
            const Vec2 error{random.real(-1, 1), random.real(-1, 1)};
            seen.centre = seen.after(elapsed) + error * habits.misjudgement;
            seen.harmless_for = std::max(seen.harmless_for - elapsed, 0.0F);
        }
    }
    return sight;
}

}  // namespace

Autopilot::Autopilot(Skill skill, std::uint64_t seed) : habits_(habits_of(skill)), random_(seed) {}

Input Autopilot::operator()(const World& world) {
    if (world.tick() % habits_.commitment != 0) {
        return input_;
    }

    // After a rewind, what it remembers has not happened yet.
    std::erase_if(memory_, [&world](const Sight& sight) { return sight.tick >= world.tick(); });
    memory_.push_back(look_at(world));
    while (memory_.size() > 1 && memory_[1].tick <= world.tick() - habits_.reaction) {
        memory_.pop_front();
    }

    const Sight sight = as_imagined(memory_.front(), world.tick(), habits_, random_);
    for (std::size_t player = 0; player < world.players(); ++player) {
        if (const Hero* hero = hero_of(world, player)) {
            input_[player].keys = gunners_[player].decide(world, *hero, sight, habits_, random_);
        }
    }
    if (const Catcher* catcher = world.first<Catcher>()) {
        input_[0].keys = steer(*catcher, world.field(), sight, habits_);
    } else if (const Runner* runner = world.first<Runner>()) {
        input_[0].keys = steer(*runner, sight, habits_, input_[0].keys);
    }
    return input_;
}

}  // namespace starsweep
