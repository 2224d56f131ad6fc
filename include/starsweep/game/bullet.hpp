// An enemy's shot. It flies until it leaves the field.
#pragma once

#include <utility>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/direction.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

enum class BulletShape { orb, needle, star, shell };

/// How a bullet strays from a straight line at a steady speed.
struct Ballistics {
    float curve = 0;   ///< degrees clockwise a tick, for its first two seconds
    float weave = 0;   ///< how many degrees it snakes to each side
    float gain = 1;    ///< its speed is this many times as much after those two seconds
    int shrapnel = 0;  ///< it bursts into a ring of this many
    Ticks fuse = milliseconds(1500);

    void add_to(Checksum& sum) const { sum.add(curve, weave, gain, shrapnel, fuse); }
};

inline constexpr Ballistics straight_flight;

class Bullet : public GameObject {
public:
    static constexpr TypeOf<Bullet> type{"Bullet", 4};

    /// The ballistics must outlive it.
    Bullet(Vec2 centre, Vec2 velocity, BulletShape shape = BulletShape::orb,
           const Ballistics& ballistics = straight_flight);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(velocity_, ballistics_, age_, grazed_); }
    Role role() const override { return Role::threat; }

    /// Changes its direction, but not its speed.
    void bend(Vec2 pull) { velocity_ = bent(velocity_, pull); }

    /// Whether it is well clear of the muzzle that fired it.
    bool far_flown() const { return age_ > milliseconds(500); }

    /// True the first time only: a bullet can be grazed once.
    bool graze() { return !std::exchange(grazed_, true); }

private:
    void burst(World& world);

    Vec2 velocity_;
    const Ballistics* ballistics_;
    Ticks age_ = 0;
    BulletShape shape_;  // for the picture only
    bool grazed_ = false;
};

}  // namespace starsweep
