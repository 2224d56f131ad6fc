// An enemy's health, and what has lately been done to it.
#pragma once

#include <algorithm>

#include "starsweep/core/checksum.hpp"

namespace starsweep {

class Hull {
public:
    explicit Hull(int full) : full_(full), health_(full) {}

    void tick() {
        struck_.tick();
        shield_.tick();
    }

    void take(int damage) {
        struck_.start(struck_time);
        health_ = std::max(health_ - damage, 0);
    }

    void mend(int amount) { health_ += std::min(amount, missing()); }
    void set_health(int health) { health_ = health; }

    /// Keeps it from harm until the next tick is over.
    void shield() { shield_.start(2); }

    int health() const { return health_; }
    int missing() const { return std::max(full_ - health_, 0); }
    bool shielded() const { return !shield_.ready(); }

    /// 1 as it is hit, falling quickly to 0.
    float struck() const { return fraction_of(struck_.remaining(), struck_time); }

    void add_to(Checksum& sum) const { sum.add(full_, health_, struck_, shield_); }

private:
    static constexpr Ticks struck_time = milliseconds(60);

    int full_;
    int health_;
    Cooldown struck_;
    Cooldown shield_;
};

}  // namespace starsweep
