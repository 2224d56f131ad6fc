// A hostile ship. Its kind says what it looks like and how it shoots; its flight, where it goes.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/attack.hpp"
#include "starsweep/game/enemy/attacks/gun.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/flight.hpp"

namespace starsweep {

struct PowerUpKind;

/// A place in a formation, counted from 0 at the top left.
struct Slot {
    int column = 0;
    int row = 0;
};

/// For one that is part of another, or was launched by it.
constexpr Slot no_slot{-1, -1};

class Enemy : public GameObject {
public:
    static constexpr TypeOf<Enemy> type{"Enemy"};

    /// The kind must outlive the world. `drop` is what it leaves when it is shot down.
    Enemy(const EnemyKind& kind, const Flight& flight, Slot slot = {},
          const PowerUpKind* drop = nullptr, EnemyScaling scaling = {});

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    /// Takes damage, and says whether that was the last it could take. The rules kill it.
    virtual bool hurt(int damage);
    void mend(int amount);

    /// Keeps it from harm until the next tick is over.
    void shield() { shield_.start(2); }

    /// Replaces its guns. The attacks must outlive it.
    void arm(std::span<const Attack> attacks);
    void add_part(ObjectId part) { parts_.push_back(part); }

    bool on_screen(const World& world) const;
    bool shielded() const { return !shield_.ready(); }
    bool asleep() const { return asleep_; }

    /// False while a ghost is on the move: nothing touches it, and it does not fire.
    bool tangible() const;

    /// Whether it flies in a formation, which must not reach the bottom.
    bool sinking() const { return std::holds_alternative<Sinking>(flight_); }

    /// The enemy of which it is a part, or 0; and how it is fixed there, or null.
    ObjectId owner() const;
    const Part* mount() const;
    bool is_armour() const { return owner() != 0 && kind_->health == 0; }

    /// Every part that it has had, living or not.
    std::span<const ObjectId> parts() const { return parts_; }

    const EnemyKind& kind() const { return *kind_; }
    Slot slot() const { return slot_; }
    const PowerUpKind* drop() const { return drop_; }
    EnemyScaling scaling() const { return scaling_; }
    int health() const { return health_; }
    Vec2 facing() const { return facing_; }

protected:
    void set_health(int health) { health_ = health; }
    void set_flight(const Flight& flight) { flight_ = flight; }

private:
    void wake_if_disturbed(World& world);
    void turn(const World& world);

    const EnemyKind* kind_;
    Flight flight_;
    Slot slot_;
    const PowerUpKind* drop_;
    EnemyScaling scaling_;
    int health_;
    bool asleep_;
    std::vector<Gun> guns_;
    std::vector<ObjectId> parts_;
    Cooldown shield_;

    Vec2 facing_{0, 1};
    Cooldown flash_;
    Ticks age_ = 0;
};

constexpr Ticks enemy_flash_time = milliseconds(60);

/// A kind's picture, for an enemy or for its wreck.
Sprite sprite_of(const EnemyKind& kind);

/// What is drawn over one that is shielded.
Sprite bubble_around(const EnemyKind& kind);

}  // namespace starsweep
