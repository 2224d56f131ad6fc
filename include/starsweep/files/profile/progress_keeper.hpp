// Follows a campaign as it is played, and saves the progress that it makes.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/files/io/store.hpp"
#include "starsweep/files/profile/progress.hpp"
#include "starsweep/files/replay/journal.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/start.hpp"

namespace starsweep {

class ProgressKeeper {
public:
    /// It saves nothing unless a person is playing the real campaign in earnest. The store and the
    /// options must outlive it.
    ProgressKeeper(Store<Progress>& store, const GameOptions& game, bool in_earnest);

    /// Call it after each tick. It notes how far the game has come.
    void follow(const World& world, GameNotes& notes);

private:
    void save_clearing(const World& world, const GameNotes& notes);
    void save_run(const Start& start, const GameNotes& notes);

    Store<Progress>& store_;
    const GameOptions& game_;
    bool active_;
    int last_cleared_ = 0;
};

}  // namespace starsweep
