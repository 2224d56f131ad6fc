// The drone carrier's bomb: every bullet is wiped out, and missiles pour from a ring that guards
// the ship.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/player/bombs/bomb_kind.hpp"

namespace starsweep {

class Hero;

class Swarm : public GameObject {
public:
    static constexpr TypeOf<Swarm> type{"Swarm", 26};

    Swarm(const Hero& hero, const BombKind& kind);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_, player_, age_); }

private:
    float radius() const { return kind_->width / 2; }
    Vec2 spoke(int index) const;

    const BombKind* kind_;
    std::size_t player_;
    Ticks age_ = 0;
};

}  // namespace starsweep
