// A replay being watched: it plays forward, and jumps to any moment.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "starsweep/game/session.hpp"

namespace starsweep {

/// A second thread plays the whole replay once, keeping copies of the world to jump from.
class Playback {
public:
    /// What that thread has found so far.
    struct Index {
        Ticks reached = 0;
        bool complete = false;
        std::vector<Ticks> deaths{};
        std::optional<Ticks> mismatch{};  ///< the first tick that differs from the recording
    };

    explicit Playback(Replay replay);

    /// Plays one tick, unless at the end.
    void step();

    /// Jumps to `tick`, or as near to it as has been indexed.
    void seek(Ticks tick);

    /// The quick part of `seek`. It gives the tick up to which the caller must then `step`.
    Ticks begin_seek(Ticks tick);

    bool at_end() const { return world_->over() || world_->tick() >= replay_.result.ticks; }

    /// A practice game that stands some way before `tick`. Once the caller has played the replay's
    /// tape on it up to there, it can rewind as far as any other.
    Session begin_take_over(Ticks tick) const;

    Index index() const;
    World& world() { return *world_; }
    const World& world() const { return *world_; }
    const Replay& replay() const { return replay_; }

private:
    void build_index(const std::stop_token& stop);
    WorldState copy_near(Ticks tick) const;

    Replay replay_;
    std::unique_ptr<World> world_;

    mutable std::mutex mutex_;  // guards the next two
    History history_;
    Index index_;

    std::jthread indexer_;  // last, so that it stops before what it uses is gone
};

}  // namespace starsweep
