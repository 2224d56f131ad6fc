// The power-ups that a hero has caught, each with the time it has left.
#pragma once

#include <vector>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

class Powers {
public:
    /// Catching a kind that is already running starts its time afresh.
    void add(const PowerUpKind& kind);

    /// Adds one that never runs out, and adds up with others of its kind.
    void keep(const PowerUpKind& kind);
    std::span<const PowerUpKind* const> kept() const { return kept_; }

    /// Lets one tick pass, and says whether a power ran out.
    bool tick();

    Perks perks() const;
    Ticks remaining(const PowerUpKind& kind) const;

    /// What the perks will be after this many more ticks.
    Perks perks_after(Ticks delay) const;

    void add_to(Checksum& sum) const;

private:
    struct Power {
        const PowerUpKind* kind;
        Cooldown time;
    };

    std::vector<Power> running_;
    std::vector<const PowerUpKind*> kept_;
    Perks lasting_;
};

}  // namespace starsweep
