// The folder in which every game's replay is saved, and the old ones thrown away.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "starsweep/files/io/storage.hpp"
#include "starsweep/files/io/store.hpp"
#include "starsweep/files/profile/shelf_ledger.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

constexpr std::size_t latest_replays_kept = 50;

struct ShelvedReplay {
    std::filesystem::path path;
    std::string id;  ///< the name of its game, which begins with the date and time
    bool marked = false;
};

/// A replay that cannot be read, or a change that cannot be made, is thrown as a `FileError`.
class ReplayShelf {
public:
    using Wanted = std::function<bool(const std::string& id)>;

    ReplayShelf(SharedStorage storage, const Notify& notify);

    /// Newest first.
    std::vector<ShelvedReplay> list() const;

    Replay load(const ShelvedReplay& replay, Modes modes) const;

    /// Only the options and the result: quick enough for a long list.
    Replay peek(const ShelvedReplay& replay) const;

    /// A game that has gone on since it was saved replaces its own replay.
    void save(const std::string& id, const Replay& replay);

    /// A marked replay is never thrown away. The mark is part of the file's name.
    ShelvedReplay mark(const ShelvedReplay& replay, bool marked) const;

    /// Throws away what it wrote before its latest 50, oldest first, except for those that have
    /// been marked, renamed or changed, or that are `wanted`.
    void tidy(const Wanted& wanted);

private:
    std::filesystem::path file_of(const std::string& id, bool marked) const;
    std::vector<ShelvedReplay> files() const;

    SharedStorage storage_;
    std::filesystem::path folder_;
    Store<ShelfLedger> ledger_;
};

}  // namespace starsweep
