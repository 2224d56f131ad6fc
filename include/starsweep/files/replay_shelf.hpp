// The folder in which every game's replay is saved, and the old ones thrown away.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "starsweep/game/replay.hpp"

namespace starsweep {

constexpr std::size_t latest_replays_kept = 50;

struct ShelvedReplay {
    std::filesystem::path path;
    std::string id;  ///< the name of its game, which begins with the date and time
    bool marked = false;
};

/// Changes throw a `FileError` if they cannot be made.
class ReplayShelf {
public:
    explicit ReplayShelf(std::filesystem::path folder, Modes modes = all_modes())
        : folder_(std::move(folder)), modes_(modes) {}

    /// Newest first.
    std::vector<ShelvedReplay> list() const;

    void save(const std::string& id, const Replay& replay) const;

    /// A marked replay is never thrown away. The mark is part of the file's name.
    ShelvedReplay mark(const ShelvedReplay& replay, bool marked) const;

    /// Throws away the game's own replays beyond the latest 50, except for those that are marked,
    /// that are `wanted`, or that this version cannot play back.
    void tidy(const std::function<bool(const std::string& id)>& wanted) const;

private:
    std::filesystem::path folder_;
    Modes modes_;
};

}  // namespace starsweep
