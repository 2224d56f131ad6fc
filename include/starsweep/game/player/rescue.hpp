// A player who has no ship left drifts in a pod, until the other stays beside it for long enough.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;
struct Ship;

constexpr float rescue_range = 95;

/// The first rescue of a game takes this long, and each later one as much longer again.
constexpr Ticks rescue_time = milliseconds(1500);

class Rescue : public GameObject {
public:
    static constexpr TypeOf<Rescue> type{"Rescue"};

    Rescue(const Hero& stranded, Ticks needed);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    Role role() const override { return Role::errand; }

    /// Gives the player a ship at once.
    void complete(World& world);

private:
    ObjectId hero_;
    const Ship* ship_;
    Ticks needed_;
    Ticks done_ = 0;
};

/// Puts a hero in its pod.
void eject(World& world, Hero& hero);

}  // namespace starsweep
