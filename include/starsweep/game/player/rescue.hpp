// A player who has no ship left drifts in a pod, until the other stays beside it for long enough.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;
struct Ship;

class Rescue : public GameObject {
public:
    static constexpr TypeOf<Rescue> type{"Rescue", 23};

    Rescue(const Hero& stranded, float range, Ticks needed);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(hero_, ship_, range_, needed_, done_); }
    Role role() const override { return Role::errand; }

    /// Gives the player a ship at once.
    void complete(World& world);

private:
    ObjectId hero_;
    const Ship* ship_;
    float range_;
    Ticks needed_;
    Ticks done_ = 0;
};

/// Puts a hero in its pod.
void eject(World& world, Hero& hero);

}  // namespace starsweep
