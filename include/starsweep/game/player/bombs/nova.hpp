// The spread ship's bomb: a ring that races outward, wiping out bullets and scorching enemies.
#pragma once

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

class Nova : public GameObject {
public:
    static constexpr TypeOf<Nova> type{"Nova"};

    explicit Nova(Vec2 centre) : GameObject(type, centre, {}) {}

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    float radius() const;

    Ticks age_ = 0;
};

}  // namespace starsweep
