// The player's ship. It is given its movement and its weapon, and is told about keys.
#pragma once

#include <cstddef>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/avatar.hpp"
#include "starsweep/game/player/powers.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep {

class Hero : public Avatar {
public:
    static constexpr TypeOf<Hero> type{"Hero", 1};

    Hero(const Ship& ship, Vec2 position, std::size_t player = 0);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override {
        Avatar::add_to(sum);
        sum.add(ship_, weapon_, powers_, safety_);
    }

    /// Changes ships, keeping its power, bombs and power-ups.
    void board(const Ship& ship) { ship_ = &ship; }

    /// For this long, hits cost no life.
    void make_safe(Ticks duration) { safety_.start(duration); }
    bool safe() const { return !safety_.ready(); }

    /// Flying slowly, with narrow fire.
    bool focused() const { return ship_->movement.focused(keys()); }

    const Ship& ship() const { return *ship_; }
    Weapon& weapon() { return weapon_; }
    const Weapon& weapon() const { return weapon_; }
    Powers& powers() { return powers_; }
    const Powers& powers() const { return powers_; }

private:
    const Ship* ship_;
    Weapon weapon_;

    Powers powers_;
    Cooldown safety_;
    Vec2 lean_;  // follows the direction of flight, for the picture only
};

}  // namespace starsweep
