// The timers that stand between a hit and the loss of a ship.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/content/tuning.hpp"

namespace starsweep {

class Hero;

class HeroDefences : public GameObject {
public:
    static constexpr TypeOf<HeroDefences> type{"HeroDefences", 21};

    /// A tagged ship is labelled with its player's number.
    HeroDefences(const Hero& hero, const Rules& rules, bool tagged);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override {
        sum.add(rules_->grace_time, rules_->between_bombs, hero_, grace_, bomb_, barrier_,
                barrier_recharge_);
    }

    /// Starts the moment of grace. Unless it is reprieved, `HeroDoomed` follows.
    /// Returns false if it had already begun.
    bool doom();
    void reprieve() { grace_.start(0); }

    /// Returns false while the last bomb is still going off. A new one is a reprieve.
    bool start_bomb();

    /// Whether a barrier was there to take a hit. It then needs time to come back.
    bool spend_barrier();

    ObjectId hero() const { return hero_; }
    static HeroDefences& of(World& world, const Hero& hero);

private:
    bool barrier_up() const { return barrier_recharge_ > 0 && barrier_.ready(); }

    const Rules* rules_;
    ObjectId hero_;
    std::size_t player_;  // for the picture only
    bool tagged_;         // for the picture only
    Cooldown grace_;
    Cooldown bomb_;
    Cooldown barrier_;
    Ticks barrier_recharge_ = 0;
};

}  // namespace starsweep
