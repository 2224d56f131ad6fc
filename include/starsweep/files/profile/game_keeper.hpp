// Follows a game as it is played, and sees that it is kept however it ends.
#pragma once

#include <memory>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/profile/profile.hpp"
#include "starsweep/files/profile/progress_keeper.hpp"

namespace starsweep {

/// If the program is cut off, no more of a game than this is lost.
constexpr Duration journal_interval = std::chrono::seconds(1);

class GameKeeper {
public:
    /// The profile and the session must outlive it. A run that is taken up brings its journal.
    GameKeeper(Profile& profile, const Session& session, GameNotes notes,
               std::shared_ptr<JournalFile> journal = {});

    /// Call it after each tick, with the speed at which that was played, and after each rewind.
    void follow(int speed = 100);

    /// Call it each frame. It writes the journal when that is due.
    void pass(Duration elapsed);
    void write_journal();

    /// Keeps the score and the replay, and a run that is to be taken up again. Only the first call
    /// of this or the next counts.
    void put_away();

    /// Keeps nothing.
    void discard();

    /// From now on, the run cannot be taken up again.
    void give_up() { notes_.resumable = false; }

    bool finished() const { return finished_; }
    const GameNotes& notes() const { return notes_; }

private:
    void begin_journal();

    Profile& profile_;
    const Session& session_;
    GameNotes notes_;
    ProgressKeeper progress_;

    std::shared_ptr<JournalFile> journal_;
    bool journal_sound_ = false;
    bool warned_ = false;
    std::optional<Ticks> unwritten_from_;
    Ticks tick_;
    Duration since_written_{};
    bool finished_ = false;
};

}  // namespace starsweep
