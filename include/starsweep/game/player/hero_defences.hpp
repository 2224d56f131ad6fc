// The unseen margin around a campaign ship. Bullets graze it, and it keeps the timers that stand
// between a hit and the loss of the ship.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;

/// A bomb within this time after a hit saves the ship.
constexpr Ticks grace_time = milliseconds(200);

class Halo : public GameObject {
public:
    static constexpr TypeOf<Halo> type{"Halo"};

    /// A tagged ship is labelled with its player's number.
    Halo(const Hero& hero, bool tagged);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    /// Starts the moment of grace. Unless it is reprieved, `HeroDoomed` follows.
    /// Returns false if it had already begun.
    bool doom();
    void reprieve() { grace_.start(0); }

    /// Returns false while the last bomb is still going off. A new one is a reprieve.
    bool start_bomb();

    /// Whether a barrier was there to take a hit. It then needs time to come back.
    bool spend_barrier();

    ObjectId hero() const { return hero_; }
    static Halo& of(World& world, const Hero& hero);

private:
    bool barrier_up() const { return barrier_recharge_ > 0 && barrier_.ready(); }

    ObjectId hero_;
    std::size_t player_;
    bool tagged_;
    Cooldown grace_;
    Cooldown bomb_;
    Cooldown barrier_;
    Ticks barrier_recharge_ = 0;
};

}  // namespace starsweep
