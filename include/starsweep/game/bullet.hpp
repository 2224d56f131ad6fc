// An enemy's shot. It flies in a straight line until it leaves the field.
#pragma once

#include "starsweep/engine/game_object.hpp"

namespace starsweep {

class Bullet : public GameObject {
public:
    static constexpr TypeOf<Bullet> type{"Bullet"};

    Bullet(Vec2 centre, Vec2 velocity);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    Vec2 velocity_;
};

}  // namespace starsweep
