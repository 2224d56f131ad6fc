#include "starsweep/game/player/powers.hpp"

#include <algorithm>

namespace starsweep {

void Powers::add(const PowerUpKind& kind) {
    std::erase_if(running_, [&kind](const Power& power) { return power.kind == &kind; });

    Cooldown time;
    time.start(kind.duration);
    running_.push_back({&kind, time});
}

void Powers::keep(const PowerUpKind& kind) {
    kept_.push_back(&kind);
    kind.improve(lasting_);
}

bool Powers::tick() {
    for (Power& power : running_) {
        power.time.tick();
    }

    const auto ran_out = [](const Power& power) { return power.time.ready(); };
    return std::erase_if(running_, ran_out) > 0;
}

void Powers::add_to(Checksum& sum) const {
    sum.add(running_.size(), kept_, lasting_);
    for (const Power& power : running_) {
        sum.add(power.kind, power.time);
    }
}

Perks Powers::perks() const {
    return perks_after(0);
}

Ticks Powers::remaining(const PowerUpKind& kind) const {
    const auto power = std::ranges::find(running_, &kind, &Power::kind);
    return power == running_.end() ? 0 : power->time.remaining();
}

Perks Powers::perks_after(Ticks delay) const {
    Perks perks = lasting_;
    for (const Power& power : running_) {
        if (power.time.remaining() > delay) {
            power.kind->improve(perks);
        }
    }
    return perks;
}

}  // namespace starsweep
