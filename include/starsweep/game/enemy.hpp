// A hostile ship. Its kind says what it looks like and how it shoots; its flight, where it goes.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "starsweep/engine/game_object.hpp"
#include "starsweep/game/enemy_gun.hpp"
#include "starsweep/game/flight.hpp"

namespace starsweep {

constexpr Size enemy_size{98, 50};

/// Each file in src/game/enemies defines one of these, named after the file.
struct EnemyKind {
    std::string_view name;
    std::string_view sprite;
    std::string_view shard;  ///< the sprite of its wreckage
    std::optional<FiringPattern> firing{};
};

/// Every kind, in the order of their names. The build writes this list from the folder.
std::span<const EnemyKind* const> enemy_kinds();

/// A place in a formation, counted from 0 at the top left.
struct Slot {
    int column = 0;
    int row = 0;
};

class Enemy : public GameObject {
public:
    static constexpr TypeOf<Enemy> type{"Enemy"};

    Enemy(const EnemyKind& kind, Vec2 start, const Flight& flight, Slot slot = {});

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    const EnemyKind& kind() const { return *kind_; }
    Slot slot() const { return slot_; }

private:
    const EnemyKind* kind_;
    Vec2 start_;
    Flight flight_;
    Slot slot_;
    Ticks age_ = 0;
    std::optional<EnemyGun> gun_;
};

}  // namespace starsweep
