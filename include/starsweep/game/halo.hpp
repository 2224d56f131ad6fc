// The unseen margin around a campaign ship. Bullets graze it, and it keeps the moment of grace
// between a hit and the loss of the ship.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

class Hero;

/// A bomb within this time after a hit saves the ship.
constexpr Ticks grace_time = milliseconds(200);

class Halo : public GameObject {
public:
    static constexpr TypeOf<Halo> type{"Halo"};

    /// Spawn it straight after its hero.
    explicit Halo(const Hero& hero);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    /// Starts the moment of grace. Unless it is reprieved, `HeroDoomed` follows.
    /// Returns false if it had already begun.
    bool doom();
    void reprieve() { grace_.start(0); }

    static Halo& of(World& world, const Hero& hero);

private:
    ObjectId hero_;
    Cooldown grace_;
};

}  // namespace starsweep
