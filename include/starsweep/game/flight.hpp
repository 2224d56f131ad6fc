// The ways in which an enemy moves. Each is a small value that gives its centre, tick by tick.
#pragma once

#include <optional>
#include <variant>

#include "starsweep/core/checksum.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy/flights/following.hpp"
#include "starsweep/game/enemy/flights/hunting.hpp"
#include "starsweep/game/enemy/flights/mounting.hpp"
#include "starsweep/game/enemy/flights/path.hpp"

namespace starsweep {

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

    void add_to(Checksum& sum) const { sum.add(descent, sway, sway_period, arrival, home, age); }
};

/// A boss's way: it chases a point that goes round a loop, and so glides from one loop to the next.
struct Patrolling {
    const Path* loop = nullptr;
    float speed = 0;
    Vec2 position{};
    float distance = 0;

    Vec2 where() const { return position; }
    Vec2 advance(World& world, Enemy& enemy);

    void add_to(Checksum& sum) const { sum.add(loop, speed, position, distance); }
};

using Flight =
    std::variant<Sinking, Following, Diving, Drifting, Stalking, Patrolling, Mounted, Trailing>;

/// The flight that comes next, once this one has run its course.
std::optional<Flight> sequel(const Flight& flight, const World& world);

/// The direction of a charge that is being announced, growing to full length; otherwise zero.
Vec2 warning_of(const Flight& flight);

/// Kills an enemy that is well out of sight, with all its parts.
void leave_if_outside(const World& world, Enemy& enemy);

}  // namespace starsweep
