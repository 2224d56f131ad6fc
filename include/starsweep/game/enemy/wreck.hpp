// A beaten boss: it shudders and burns for a moment, and then blows apart.
#pragma once

#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

class Wreck : public GameObject {
public:
    static constexpr TypeOf<Wreck> type{"Wreck", 13};

    Wreck(const EnemyKind& kind, Vec2 centre, Ticks lasts)
        : GameObject(type, centre, {}), kind_(&kind), lasts_(lasts) {}

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(lasts_, age_); }

private:
    const EnemyKind* kind_;  // for the picture only
    Ticks lasts_;
    Ticks age_ = 0;
};

}  // namespace starsweep
