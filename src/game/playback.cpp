#include "starsweep/game/playback.hpp"

#include <algorithm>

namespace starsweep {
namespace {

// Past this many copies every second one is dropped, so memory is bounded however long the replay.
constexpr std::size_t most_copies = 320;

}  // namespace

Playback::Playback(Replay replay) : replay_(std::move(replay)), world_(new_game(replay_.options)) {
    history_.add(world_->state());
    indexer_ = std::jthread([this](const std::stop_token& stop) { build_index(stop); });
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
    const std::scoped_lock lock(mutex_);
    return index_;
}

WorldState Playback::copy_near(Ticks tick) const {
    const std::scoped_lock lock(mutex_);
    return history_.nearest(tick);
}

void Playback::build_index(const std::stop_token& stop) {
    const auto world = new_game(replay_.options);
    Ticks interval = seconds(1);

    for (bool complete = false; !complete && !stop.stop_requested();) {
        const int deaths_before = world->state().deaths;
        play_until(*world, replay_.tape, std::min(world->tick() + 1, replay_.result.ticks));
        const bool same = agrees(*world, replay_);
        complete = world->over() || world->tick() == replay_.result.ticks;

        const std::scoped_lock lock(mutex_);
        index_.reached = world->tick();
        index_.complete = complete;
        if (world->state().deaths > deaths_before) {
            index_.deaths.push_back(world->tick());
        }
        if (!same && !index_.mismatch) {
            index_.mismatch = world->tick();
        }
        if (world->tick() % interval == 0) {
            history_.add(world->state());
        }
        if (history_.size() > most_copies) {
            history_.thin_out();
            interval *= 2;
        }
    }
}

}  // namespace starsweep
