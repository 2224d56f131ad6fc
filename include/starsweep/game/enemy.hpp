// A hostile ship. Its kind says what it looks like and how it shoots; its flight, where it goes.
#pragma once

#include <vector>

#include "starsweep/engine/game_object.hpp"
#include "starsweep/game/enemy/attacks/gun.hpp"
#include "starsweep/game/enemy/hull.hpp"
#include "starsweep/game/enemy/motion.hpp"
#include "starsweep/game/enemy/origin.hpp"

namespace starsweep {

class Boss;

class Enemy : public GameObject {
public:
    static constexpr TypeOf<Enemy> type{"Enemy", 2};

    /// The kind must outlive the world. `drop` is what it leaves when it is shot down.
    Enemy(const EnemyKind& kind, const Flight& flight, Slot slot = {},
          const PowerUpKind* drop = nullptr, EnemyScaling scaling = {});

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_, motion_, hull_, guns_, origin_); }

    /// Takes damage, and says whether that was the last it could take. The rules kill it.
    virtual bool hurt(int damage);

    /// Replaces its guns. The attacks must outlive it.
    void arm(std::span<const Attack> attacks);

    bool on_screen(const World& world) const;

    /// False while a ghost is on the move: nothing touches it, and it does not fire.
    bool tangible() const { return !kind_->ghost || !motion_.between_waits(); }

    /// Itself if it is one, and otherwise null.
    virtual const Boss* as_boss() const { return nullptr; }

    const EnemyKind& kind() const { return *kind_; }
    int health() const { return hull_.health(); }
    Slot slot() const { return origin_.slot; }

    Motion& motion() { return motion_; }
    const Motion& motion() const { return motion_; }
    Hull& hull() { return hull_; }
    const Hull& hull() const { return hull_; }
    Origin& origin() { return origin_; }
    const Origin& origin() const { return origin_; }

private:
    const EnemyKind* kind_;
    Motion motion_;
    Hull hull_;
    std::vector<Gun> guns_;
    Origin origin_;
};

}  // namespace starsweep
