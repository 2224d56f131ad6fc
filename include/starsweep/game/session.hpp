// A game being played: it records itself, and in practice it can run backward.
#pragma once

#include <functional>
#include <memory>

#include "starsweep/engine/history.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

constexpr Ticks longest_rewind = seconds(30);

/// Plays in place of a person: gives the input for the tick that the world is about to play.
using Driver = std::function<Input(const World&)>;

class Session {
public:
    explicit Session(const GameOptions& options, bool practice = false);

    /// Takes over a replay at `tick`, as practice. `from` is a state of that game, no later.
    Session(const Replay& replay, const WorldState& from, Ticks tick);

    void step(const Input& input);

    /// Goes back to `tick`, or as near to it as `earliest` allows, and forgets what came after.
    void rewind_to(Ticks tick);

    /// In practice, the tick of the copy from which a rewind to `tick` would play forward.
    Ticks copy_before(Ticks tick) const { return history_.nearest(tick - 1).tick; }

    /// The first tick that can be reached. Outside practice it is the present.
    Ticks earliest() const;

    /// Whether the recording has reached its limit, after which `step` does nothing.
    bool full() const;

    /// The game so far.
    Replay replay() const;

    World& world() { return *world_; }
    const World& world() const { return *world_; }
    const GameOptions& options() const { return recording_.options; }
    const Tape& tape() const { return recording_.tape; }
    std::span<const std::uint32_t> checksums() const { return recording_.checksums; }
    bool practice() const { return recording_.practice; }

private:
    void forget_future();

    Replay recording_;
    std::unique_ptr<World> world_;
    History history_;
};

}  // namespace starsweep
