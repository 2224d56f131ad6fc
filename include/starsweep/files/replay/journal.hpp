// A game in progress, in a form that can be added to each second and read back however it ends.
#pragma once

#include <string>
#include <string_view>

#include "starsweep/game/session.hpp"

namespace starsweep {

/// What must be known of a game to keep it, beyond what its replay says.
struct GameNotes {
    std::string id{};        ///< the same in every sitting; it names the replay
    bool by_hand = true;     ///< a person plays it, and not a script or the autopilot
    bool resumable = false;  ///< it can be left, and taken up there
    int speed = 100;         ///< the slowest that it has been played at
    std::uint64_t run = 0;   ///< of the campaign; see `Score::run`
    Place reached{};

    bool operator==(const GameNotes&) const = default;
};

struct NotedGame {
    GameNotes notes;
    Replay replay;
};

/// How every journal begins: with the whole game so far.
std::string journal_opening(const NotedGame& game);

/// What to add to it. `from` is the earliest tick that the game has stood at since the last entry.
std::string journal_entry(const GameNotes& notes, const Session& session, Ticks from);

/// The game as of the last entry that is whole. Throws a `FileError` if the opening is not.
NotedGame read_journal(std::string_view bytes, const std::string& file, Modes modes);

/// Only the notes, options and result of the opening, for which the first kilobyte is enough.
NotedGame peek_journal(std::string_view bytes, const std::string& file, Modes modes);

}  // namespace starsweep
