// Sees that a game which is played on the screen leaves its score, its progress and its replay.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/profile/game_keeper.hpp"
#include "starsweep/files/replay/journal.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/effects/effect.hpp"

namespace starsweep {

class OutcomeRecorder {
public:
    /// The session must outlive this. It takes the journal out of the options.
    OutcomeRecorder(Context& context, const Session& session, PlayOptions& options);

    void on_new_tick(std::span<const Effect> effects);
    void on_jump() { keeper_.follow(); }

    /// Call it each frame. It concludes a game that is over for good.
    void update(Duration elapsed);

    void save_now() { keeper_.write_journal(); }

    /// Keeps the game as it stands. Only the first call of this or the next counts.
    void conclude();

    /// Keeps nothing.
    void discard() { keeper_.discard(); }

    /// From now on, the run cannot be taken up again.
    void give_up() { keeper_.give_up(); }

    const GameNotes& notes() const { return keeper_.notes(); }

    /// The score to beat, as it was when the game began.
    std::int64_t best() const { return best_; }
    bool new_best() const;

private:
    Context& context_;
    const Session& session_;
    std::optional<std::filesystem::path> replay_file_;
    std::int64_t best_;
    GameKeeper keeper_;
};

}  // namespace starsweep
