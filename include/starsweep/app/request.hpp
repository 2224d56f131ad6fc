// What the command line asks for, checked and ready to act on.
#pragma once

#include <filesystem>
#include <optional>

#include "starsweep/files/content/stage_watcher.hpp"
#include "starsweep/files/profile/settings.hpp"
#include "starsweep/files/script.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/pilot/autopilot.hpp"

namespace starsweep {

struct Request {
    enum class Verb { title, play, simulate, watch, verify, check };
    using Path = std::optional<std::filesystem::path>;

    Verb verb = Verb::title;
    std::string program = "starsweep";  ///< its name in messages, and that of its data folder
    Modes modes = all_modes();
    bool has_title = true;  ///< with none, the window closes when the player leaves the game

    Path data_folder;
    std::optional<Renderer> renderer;

    GameOptions game;
    bool seed_given = false;
    bool practice = false;
    bool inspect = false;
    bool wait = false;  ///< the game stands still until a button is pressed
    bool events = false;
    std::optional<Script> script;
    std::optional<Ticks> stop;  ///< the earlier of --seconds and the script's end
    Path record;
    Path screenshot;
    Path replay;
    bool file_alone = false;  ///< the replay came with no command, as from a double click
    std::optional<Skill> autopilot;
    std::optional<StageWatcher> watcher;
    std::vector<std::string> stages_to_check;

    /// Whatever plays in the player's place; empty if nothing does.
    Driver driver() const;
};

}  // namespace starsweep
