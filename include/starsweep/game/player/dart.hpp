// A shot that homes in on an enemy.
#pragma once

#include <vector>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/laser.hpp"

namespace starsweep {

class Dart : public Laser {
public:
    /// With a target of 0, or once that is gone, it flies straight.
    Dart(Vec2 centre, Vec2 velocity, const LaserKind& kind, std::size_t player, ObjectId target)
        : Laser(centre - half(kind.size), velocity, kind, player), target_(target) {}

    void update(World& world) override;
    void add_to(Checksum& sum) const override {
        Laser::add_to(sum);
        sum.add(target_, age_);
    }

private:
    ObjectId target_;
    Ticks age_ = 0;
};

/// The enemies that a dart from here could hurt, the nearest first.
std::vector<ObjectId> targets_from(const World& world, Vec2 point);

}  // namespace starsweep
