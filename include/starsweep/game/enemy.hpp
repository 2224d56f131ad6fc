// A hostile ship. Its kind says what it looks like and how it shoots; its flight, where it goes.
#pragma once

#include <span>
#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/flight.hpp"
#include "starsweep/game/gun.hpp"

namespace starsweep {

struct PowerUpKind;

/// A place in a formation, counted from 0 at the top left.
struct Slot {
    int column = 0;
    int row = 0;
};

class Enemy : public GameObject {
public:
    static constexpr TypeOf<Enemy> type{"Enemy"};

    /// The kind must outlive the world. `drop` is what it leaves when it is shot down.
    Enemy(const EnemyKind& kind, const Flight& flight, Slot slot = {},
          const PowerUpKind* drop = nullptr);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    /// Takes damage, and says whether that was the last it could take. The rules kill it.
    virtual bool hurt(int damage);

    /// Replaces its guns. The attacks must outlive it.
    void arm(std::span<const Attack> attacks);

    bool on_screen(const World& world) const;

    /// Whether it flies in a formation, which must not reach the bottom.
    bool sinking() const { return std::holds_alternative<Sinking>(flight_); }

    /// The enemy of which it is a part, or 0.
    ObjectId owner() const;
    bool is_armour() const { return owner() != 0 && kind_->health == 0; }

    const EnemyKind& kind() const { return *kind_; }
    Slot slot() const { return slot_; }
    const PowerUpKind* drop() const { return drop_; }
    int health() const { return health_; }
    Vec2 facing() const { return facing_; }

protected:
    void set_health(int health) { health_ = health; }
    void set_flight(const Flight& flight) { flight_ = flight; }

private:
    Vec2 warning() const;
    void turn(const World& world);

    const EnemyKind* kind_;
    Flight flight_;
    Slot slot_;
    const PowerUpKind* drop_;
    int health_;
    std::vector<Gun> guns_;
    Vec2 facing_{0, 1};
    Cooldown flash_;
    Ticks age_ = 0;
};

/// A kind's picture, for an enemy or for its wreck.
Sprite sprite_of(const EnemyKind& kind);

}  // namespace starsweep
