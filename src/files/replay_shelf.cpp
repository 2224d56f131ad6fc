#include "starsweep/files/replay_shelf.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/disk.hpp"
#include "starsweep/files/file_error.hpp"
#include "starsweep/files/game_id.hpp"
#include "starsweep/files/names.hpp"
#include "starsweep/files/replay_file.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view ending = ".replay";
constexpr std::string_view kept = ".kept";

bool plays_back(const fs::path& path, Modes modes) {
    try {
        return !first_mismatch(load_replay(path, modes));
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

std::vector<ShelvedReplay> ReplayShelf::list() const {
    std::vector<ShelvedReplay> replays;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder_, error)) {
        if (same_name(entry.path().extension().string(), ending) && entry.is_regular_file(error)) {
            const fs::path name = entry.path().stem();
            const bool marked = name.extension() == kept;
            replays.push_back({entry.path(), (marked ? name.stem() : name).string(), marked});
        }
    }

    std::ranges::sort(replays, std::greater{}, &ShelvedReplay::id);
    return replays;
}

void ReplayShelf::save(const std::string& id, const Replay& replay) const {
    const FolderLock lock(folder_);
    write_file(folder_ / path_of(fmt::format("{}{}", id, ending)), encode_replay(replay));
}

ShelvedReplay ReplayShelf::mark(const ShelvedReplay& replay, bool marked) const {
    const fs::path path =
        folder_ / path_of(fmt::format("{}{}{}", replay.id, marked ? kept : "", ending));

    std::error_code error;
    if (path != replay.path && fs::exists(path, error)) {
        throw FileError(path.string(), "there is already a replay of this name");
    }
    fs::rename(replay.path, path, error);
    if (error) {
        throw FileError(replay.path.string(), "cannot rename: " + error.message());
    }
    return {path, replay.id, marked};
}

void ReplayShelf::tidy(const std::function<bool(const std::string&)>& wanted) const {
    std::size_t seen = 0;
    for (const ShelvedReplay& replay : list()) {
        if (named_by_the_game(replay.id) && ++seen > latest_replays_kept && !replay.marked &&
            !wanted(replay.id) && plays_back(replay.path, modes_)) {
            std::error_code ignored;
            fs::remove(replay.path, ignored);
        }
    }
}

}  // namespace starsweep
