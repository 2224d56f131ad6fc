// The ways in which an enemy moves. Each is a small value that gives its centre, tick by tick.
#pragma once

#include <cstddef>
#include <variant>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/game/path.hpp"

namespace starsweep {

class Enemy;

/// A formation's way: it swoops in, then sinks steadily while swaying from side to side.
struct Sinking {
    float descent = 0;
    float sway = 0;  ///< how far it swings to each side
    Ticks sway_period = seconds(8);
    Ticks arrival = 0;  ///< when it reaches its home, having come from above the field
    Vec2 home{};
    Ticks age = 0;

    Vec2 where() const;
    Vec2 advance(World& world, Enemy& enemy);
};

/// Along a path, and then onward out of the field, or in a dive at the hero.
class Following {
public:
    /// The path is flipped if `mirrored`, and then moved right by `shift`. It must outlive this.
    Following(const Path& path, float shift, bool mirrored, float speed, bool dives);

    Vec2 where() const;
    Vec2 advance(World& world, Enemy& enemy);

    /// While a dive is being announced: its direction, growing to full length. Otherwise zero.
    Vec2 warning() const;

private:
    void fly_path();
    Vec2 dive(World& world, const Enemy& enemy);

    const Path* path_;
    float shift_;
    float side_;
    float speed_;
    bool dives_;
    float distance_ = 0;
    float pace_ = 1;  // the share of full speed; it slows toward a stop and gathers way after
    std::size_t next_stop_ = 0;
    Cooldown pause_;
    Vec2 aim_;
};

/// A boss's way: it chases a point that goes round a loop, and so glides from one loop to the next.
struct Patrolling {
    const Path* loop = nullptr;
    float speed = 0;
    Vec2 position{};
    float distance = 0;

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);
};

/// A part's way: fixed to another enemy, perhaps swinging to and fro, and gone when that is.
struct Mounted {
    ObjectId owner = 0;
    Vec2 offset{};
    Vec2 swing{};
    Vec2 position{};
    Ticks age = 0;

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);
};

using Flight = std::variant<Sinking, Following, Patrolling, Mounted>;

}  // namespace starsweep
