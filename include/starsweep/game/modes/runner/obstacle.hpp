// Something in the rover's way. It comes from the right, at the speed of the ground.
#pragma once

#include <string_view>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/modes/runner/runner.hpp"

namespace starsweep {

struct ObstacleKind {
    std::string_view sprite;
    Size hitbox;
    float lift = 0;  ///< of its bottom edge above the ground
    Size picture = hitbox;
};

/// The only one in the pure game.
inline constexpr ObstacleKind spire{"runner-spire", {30, 50}};

class Obstacle : public GameObject {
public:
    static constexpr TypeOf<Obstacle> type{"Obstacle", 45};

    /// One that recurs starts again at the right once it has left; any other is then gone.
    Obstacle(const ObstacleKind& kind, float x, bool recurs);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_->hitbox, kind_->lift, recurs_); }
    Role role() const override { return Role::threat; }

private:
    const ObstacleKind* kind_;
    bool recurs_;
};

struct CollisionRunnerObstacle {
    Runner& runner;
    Obstacle& obstacle;
};

/// It has wholly left the screen.
struct ObstaclePassed {
    const Obstacle& obstacle;
};

}  // namespace starsweep
