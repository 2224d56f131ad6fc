// A beaten boss: it shudders and burns for a moment, and then blows apart.
#pragma once

#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

class Wreck : public GameObject {
public:
    static constexpr TypeOf<Wreck> type{"Wreck"};

    Wreck(const EnemyKind& kind, Vec2 centre) : GameObject(type, centre, {}), kind_(&kind) {}

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    const EnemyKind* kind_;
    Ticks age_ = 0;
};

}  // namespace starsweep
