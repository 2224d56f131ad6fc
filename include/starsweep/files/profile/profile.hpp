// All that the player keeps in the data folder.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/files/io/storage.hpp"
#include "starsweep/files/io/store.hpp"
#include "starsweep/files/profile/joystick_maps.hpp"
#include "starsweep/files/profile/progress.hpp"
#include "starsweep/files/profile/replay_shelf.hpp"
#include "starsweep/files/profile/scores.hpp"
#include "starsweep/files/profile/settings.hpp"
#include "starsweep/files/profile/unfinished_games.hpp"

namespace starsweep {

/// Nothing here throws: what goes wrong is told to the player, and the game goes on.
class Profile {
public:
    /// On the disk. With no folder it is in memory, and lasts only until the game is closed.
    Profile(const std::optional<std::filesystem::path>& data_folder, const ButtonNames& buttons,
            Notify tell, Modes known_modes = all_modes(), Executor executor = {});

    Profile(SharedStorage place, const ButtonNames& buttons, Notify tell,
            Modes known_modes = all_modes(), Executor executor = {});

    /// Tells the player at once, not after a good game, if nothing can be saved.
    void check_saving() const;

    /// Keeps the replay, the score if the game deserves one, and the run if it can be taken up.
    /// Returns whether all that has been saved.
    bool keep_game(const NotedGame& game);

    /// Keeps the games that were cut off by a crash or a kill, and gives them.
    std::vector<NotedGame> recover_games();

    /// The ids of the runs that can be taken up, the latest first.
    std::vector<std::string> left_runs() const;

    /// The ids of the games that hold a score.
    std::set<std::string> scoring_games() const;

    SharedStorage storage;

    /// Where on the disk the player can put files of their own, if anywhere.
    std::optional<std::filesystem::path> folder;

    Store<Settings> settings;
    Store<JoystickMaps> joysticks;
    Store<Scores> scores;
    Store<Progress> progress;
    std::unique_ptr<ReplayShelf> replays;         ///< never null
    std::unique_ptr<UnfinishedGames> unfinished;  ///< never null
    Modes modes;
    Notify notify;

private:
    bool keep_score(const NotedGame& game);
    void tidy_shelf();
};

}  // namespace starsweep
