// An enemy's shot. It flies in a straight line until it leaves the field.
#pragma once

#include <utility>

#include "starsweep/engine/game_object.hpp"

namespace starsweep {

enum class BulletShape { orb, needle };

class Bullet : public GameObject {
public:
    static constexpr TypeOf<Bullet> type{"Bullet"};

    Bullet(Vec2 centre, Vec2 velocity, BulletShape shape = BulletShape::orb);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    /// True the first time only: a bullet can be grazed once.
    bool graze() { return !std::exchange(grazed_, true); }

private:
    Vec2 velocity_;
    BulletShape shape_;
    bool grazed_ = false;
};

}  // namespace starsweep
