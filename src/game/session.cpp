#include "starsweep/game/session.hpp"

#include <algorithm>

namespace starsweep {
namespace {

// Going back means restoring a copy and playing forward from it, so closer copies make that
// quicker but cost more to keep.
constexpr Ticks copy_interval = milliseconds(500);

}  // namespace

Session::Session(const GameOptions& options, bool practice)
    : recording_{.options = options, .practice = practice}, world_(new_game(options)) {
    if (practice) {
        history_.add(world_->state());
    }
}

Session::Session(const Replay& replay, const WorldState& from, Ticks tick)
    : recording_(replay), world_(new_game(replay.options)) {
    recording_.old_result = false;
    recording_.practice = true;
    world_->restore(from);
    history_.add(from);
    forget_future();

    while (world_->tick() < tick && !world_->over() && !full()) {
        step(replay.tape.at(world_->tick()));
    }
}

void Session::step(const Input& input) {
    if (world_->over() || full()) {
        return;
    }

    recording_.tape.record(world_->tick(), input);
    world_->step(input);

    if (const auto due = checksum_due(*world_)) {
        recording_.checksums.push_back(*due);
    }
    if (practice() && world_->tick() % copy_interval == 0) {
        history_.add(world_->state());
        history_.forget_before(world_->tick() - longest_rewind);
    }
}

void Session::rewind_to(Ticks tick) {
    const Ticks target = std::max(tick, earliest());
    if (target >= world_->tick()) {
        return;
    }

    // From before the target, so that listeners hear again what happened in its tick.
    world_->restore(history_.nearest(target - 1));
    play_until(*world_, recording_.tape, target);
    forget_future();
}

Ticks Session::earliest() const {
    return practice() ? history_.nearest(0).tick : world_->tick();
}

bool Session::full() const {
    return world_->tick() >= longest_recording || tape().changes().size() >= max_input_changes;
}

Replay Session::replay() const {
    Replay replay = recording_;
    replay.result = result_of(*world_);
    return replay;
}

void Session::forget_future() {
    const Ticks now = world_->tick();
    history_.forget_after(now);
    recording_.tape.forget_from(now);
    recording_.checksums.resize(static_cast<std::size_t>(now / checksum_interval));
}

}  // namespace starsweep
