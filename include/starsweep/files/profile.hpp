// All that the player keeps in the data folder.
#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <set>
#include <string>

#include "starsweep/files/joystick_maps.hpp"
#include "starsweep/files/progress.hpp"
#include "starsweep/files/replay_shelf.hpp"
#include "starsweep/files/scores.hpp"
#include "starsweep/files/settings.hpp"
#include "starsweep/files/store.hpp"

namespace starsweep {

/// Nothing here throws: what goes wrong is told to the player, and the game goes on.
class Profile {
public:
    /// With no folder, everything lasts only until the game is closed.
    Profile(std::optional<std::filesystem::path> data_folder, const ButtonNames& buttons,
            Notify notify, Modes modes = all_modes());

    /// Tells the player at once, not after a good game, if nothing can be saved.
    void check_saving() const;

    /// Keeps the score, if the game deserves one, and the replay. `speed` is the slowest it ran at.
    void keep_game(const std::string& id, const Replay& replay, bool played_by_hand, int speed);

    /// Shelves a game's replay, and begins to tidy the shelf on another thread.
    void keep_replay(const std::string& id, const Replay& replay);
    void finish_tidying() const;

    /// The ids of the games that hold a score.
    std::set<std::string> scoring_games() const;

    std::optional<std::filesystem::path> folder;
    Store<Settings> settings;
    Store<JoystickMaps> joysticks;
    Store<Scores> scores;
    Store<Progress> progress;
    std::optional<ReplayShelf> replays;

private:
    Notify notify_;
    std::future<void> tidying_;
};

}  // namespace starsweep
