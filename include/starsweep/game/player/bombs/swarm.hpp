// The drone carrier's bomb: every bullet is wiped out, and missiles pour from a ring that guards
// the ship.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;

class Swarm : public GameObject {
public:
    static constexpr TypeOf<Swarm> type{"Swarm"};

    explicit Swarm(const Hero& hero);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    Vec2 spoke(int index) const;

    std::size_t player_;
    Ticks age_ = 0;
};

}  // namespace starsweep
