// The spread ship's bomb: a ring that races outward, wiping out bullets and scorching enemies.
#pragma once

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/game/player/bombs/bomb_kind.hpp"

namespace starsweep {

class Nova : public GameObject {
public:
    static constexpr TypeOf<Nova> type{"Nova", 24};

    explicit Nova(Vec2 centre, const BombKind& kind = usual_nova)
        : GameObject(type, centre, {}), kind_(&kind) {}

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_, age_); }

private:
    float radius() const;

    const BombKind* kind_;
    Ticks age_ = 0;
};

}  // namespace starsweep
