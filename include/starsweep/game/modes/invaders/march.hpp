// The block of aliens in Invaders: it marches sideways, steps down at each wall, and speeds up as
// it thins.
#pragma once

#include <string_view>
#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

constexpr int alien_columns = 11;
constexpr int alien_rows = 5;
constexpr Size alien_size{48, 36};
constexpr Size alien_pitch{64, 48};
constexpr float step_down = 24;

/// An unseen object that moves the block. Spawn it before its aliens.
class March : public GameObject {
public:
    static constexpr TypeOf<March> type{"March", 41};

    /// Its position is the block's top-left corner. `slowest` is the speed of a whole block.
    March(Vec2 corner, float slowest);

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override { sum.add(slowest_, heading_); }

    /// How many paces it has taken, for the aliens' legs and the beat.
    int paces() const { return paces_; }

private:
    float speed(int aliens_left) const;

    float slowest_;
    float heading_ = 1;
    float stride_ = 0;  // for the picture only
    int paces_ = 0;     // for the picture only
};

/// What the aliens of one row look like.
struct AlienKind {
    EnemyKind kind;
    std::string_view other_pose;
};

class Alien : public Enemy {
public:
    Alien(const AlienKind& kind, const March& march, Slot slot);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    std::string_view other_pose_;  // for the picture only
    bool stepping_ = false;        // for the picture only
};

/// Spawns the march and its aliens: column by column, top row first.
void spawn_aliens(World& world, float top, float slowest);

/// The living aliens, which leaves out any other enemy.
std::vector<Enemy*> aliens_in(World& world);

}  // namespace starsweep
