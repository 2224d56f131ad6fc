// A replay being watched: it plays forward, and jumps to any moment.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/game/session.hpp"

namespace starsweep {

/// A job plays the whole replay once, keeping copies of the world to jump from.
class Playback {
public:
    /// What that job has found so far.
    struct Index {
        Ticks reached = 0;
        bool complete = false;
        std::vector<Ticks> deaths{};
        std::optional<Ticks> mismatch{};  ///< the first tick that differs from the recording
    };

    explicit Playback(Replay replay, const Executor& executor = {});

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
    void wait_for_index() const { indexer_.wait(); }

    World& world() { return *world_; }
    const World& world() const { return *world_; }
    const Replay& replay() const { return replay_; }

private:
    bool index_tick();
    WorldState copy_near(Ticks tick) const;

    Replay replay_;
    std::unique_ptr<World> world_;

    mutable std::mutex mutex_;  // guards the next two
    History history_;
    Index index_;

    // Only the indexer uses these two.
    std::unique_ptr<World> scout_;
    Ticks copy_interval_ = seconds(1);

    Job indexer_;  // last, so that it stops before what it uses is gone
};

}  // namespace starsweep
