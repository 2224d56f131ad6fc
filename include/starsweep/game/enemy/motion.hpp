// Where an enemy goes and which way it faces: one flight after another.
#pragma once

#include <cstdint>

#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/flight.hpp"

namespace starsweep {

class Motion {
public:
    /// One that is asleep holds its fire, until it is disturbed and dives.
    Motion(Flight flight, bool asleep) : flight_(std::move(flight)), asleep_(asleep) {}

    Vec2 where() const;

    /// Flies one tick, and gives the enemy's new centre.
    Vec2 advance(World& world, Enemy& enemy);

    /// Once the enemy has moved: turns it, or wakes it. Returns whether it may fire in this tick.
    bool look_around(World& world, const Enemy& enemy);

    void change_to(const Flight& flight) { flight_ = flight; }

    /// Whether it is between two of the waits on a path.
    bool between_waits() const;

    /// Whether it flies in a formation, which must not reach the bottom.
    bool sinking() const { return std::holds_alternative<Sinking>(flight_); }

    /// The enemy of which it is a part, or 0; and how it is fixed there, or null.
    ObjectId owner() const;
    const Part* mount() const;

    Vec2 warning() const { return warning_of(flight_); }
    Vec2 facing() const { return facing_; }
    Ticks age() const { return age_; }
    bool asleep() const { return asleep_; }

    void add_to(Checksum& sum) const;

private:
    void wake_if_disturbed(World& world, const Enemy& enemy);
    void turn(const World& world, const Enemy& enemy);

    Flight flight_;
    Vec2 facing_{0, 1};
    std::int32_t age_ = 0;  // narrower than `Ticks`, which keeps a crowd in fewer cache lines
    bool asleep_;
};

}  // namespace starsweep
