#include "starsweep/game/playback.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {
namespace {

// Past this many copies every second one is dropped, so memory is bounded however long the replay.
constexpr std::size_t most_copies = 320;

}  // namespace

Playback::Playback(Replay replay, const Executor& executor)
    : replay_(std::move(replay)),
      world_(new_game(replay_.options)),
      scout_(new_game(replay_.options)) {
    history_.add(world_->state());
    indexer_ = executor.start([this] { return index_tick(); });
}

void Playback::step() {
    if (!at_end()) {
        world_->step(replay_.tape.at(world_->tick()));
    }
}

void Playback::seek(Ticks tick) {
    play_until(*world_, replay_.tape, begin_seek(tick));
}

Ticks Playback::begin_seek(Ticks tick) {
    // One tick ahead is always within reach, so stepping works before the index does.
    const Ticks reach = std::max(index().reached, world_->tick() + 1);
    const Ticks target = std::clamp<Ticks>(tick, 0, std::min(reach, replay_.result.ticks));

    if (target < world_->tick() || target > world_->tick() + checksum_interval) {
        // From before the target, so that listeners hear again what happened in its tick.
        world_->restore(copy_near(target - 1));
    }
    return target;
}

Session Playback::begin_take_over(Ticks tick) const {
    const WorldState from = copy_near(tick - longest_rewind);
    return {replay_, from, from.tick};
}

Playback::Index Playback::index() const {
    if (indexer_.done()) {
        indexer_.wait();  // which throws if it failed
    }

    const std::scoped_lock lock(mutex_);
    return index_;
}

WorldState Playback::copy_near(Ticks tick) const {
    const std::scoped_lock lock(mutex_);
    return history_.nearest(tick);
}

// One tick is a slice, since on a heavy stage it can take longer than a frame. Returns whether
// there is more.
bool Playback::index_tick() {
    World& scout = *scout_;
    const int deaths_before = scout.state().deaths;
    play_until(scout, replay_.tape, std::min(scout.tick() + 1, replay_.result.ticks));
    const bool same = agrees(scout, replay_);

    const std::scoped_lock lock(mutex_);
    index_.reached = scout.tick();
    index_.complete = scout.over() || scout.tick() == replay_.result.ticks;
    if (scout.state().deaths > deaths_before) {
        index_.deaths.push_back(scout.tick());
    }
    if (!same && !index_.mismatch) {
        index_.mismatch = scout.tick();
    }
    if (scout.tick() % copy_interval_ == 0) {
        history_.add(scout.state());
    }
    if (history_.size() > most_copies) {
        history_.thin_out();
        copy_interval_ *= 2;
    }
    return !index_.complete;
}

}  // namespace starsweep
