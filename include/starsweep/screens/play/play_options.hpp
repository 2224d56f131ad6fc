// What the command line, or an earlier sitting, can add to a game.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/files/content/stage_watcher.hpp"
#include "starsweep/files/profile/unfinished_games.hpp"
#include "starsweep/files/replay/journal.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/backlog.hpp"

namespace starsweep {

struct PlayOptions {
    Driver driver{};              ///< plays in place of the player
    std::optional<Ticks> stop{};  ///< the program ends at this tick, or with the game if sooner
    std::optional<std::filesystem::path> record{};
    bool same_seed = false;  ///< playing again keeps the seed
    bool inspect = false;
    ObjectId picked = 0;                      ///< the object on which the inspector opens
    bool wait = false;                        ///< it stands still until a button is pressed
    std::shared_ptr<StageWatcher> watcher{};  ///< reloads the stage whenever it is saved

    int speed = 100;                      ///< the slowest that its run has been played at so far
    std::optional<GameNotes> taken_up{};  ///< those of the run that it goes on with
    std::shared_ptr<JournalFile> journal{};
    std::optional<Backlog> backlog{};  ///< played first, in silence and at full speed
};

}  // namespace starsweep
