#include "starsweep/files/profile/replay_shelf.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "starsweep/files/replay_file.hpp"

#include "replay/replay_parts.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view ending = ".replay";
constexpr std::string_view kept = ".kept";

// More than one game brings, and few enough that no one waits.
constexpr std::size_t most_thrown_away = 8;

// More than the header of any replay.
constexpr std::size_t peeked_bytes = 4096;

void remove_if_unchanged(Storage& storage, const fs::path& file, std::uint32_t seal) {
    Problems unreadable;
    noting(unreadable, [&] {
        if (seal_of(storage.read(file, replay_size_limit)) == seal) {
            storage.remove(file);
        }
    });
}

}  // namespace

ReplayShelf::ReplayShelf(SharedStorage storage, const Notify& notify)
    : storage_(std::move(storage)),
      folder_(storage_->root() / "replays"),
      ledger_({storage_, "shelf.toml", shelf_ledger_version, notify}, read_shelf_ledger,
              write_shelf_ledger) {}

std::vector<ShelvedReplay> ReplayShelf::list() const {
    // Names give the order, but one that was written later stands above, whatever the clock said.
    using Standing = std::pair<std::string, std::size_t>;
    std::map<std::string, Standing> standings;
    Standing latest;
    for (const WrittenReplay& written : ledger_.get()) {
        latest = {std::max(latest.first, written.game), latest.second + 1};
        standings[written.game] = latest;
    }

    std::vector<ShelvedReplay> replays = files();
    for (const ShelvedReplay& replay : replays) {
        standings.try_emplace(replay.id, replay.id, 0);
    }
    std::ranges::sort(replays, std::greater{}, [&](const ShelvedReplay& replay) -> const Standing& {
        return standings.at(replay.id);
    });
    return replays;
}

Replay ReplayShelf::load(const ShelvedReplay& replay, Modes modes) const {
    // A film that has been given the wrong name is not read to its end.
    std::string bytes = storage_->read_start(replay.path, peeked_bytes);
    if (is_replay(bytes)) {
        bytes = storage_->read(replay.path, replay_size_limit);
    }
    return decode_replay(bytes, replay.path.string(), modes);
}

Replay ReplayShelf::peek(const ShelvedReplay& replay) const {
    return decode_replay_header(storage_->read_start(replay.path, peeked_bytes),
                                replay.path.string());
}

void ReplayShelf::save(const std::string& id, const Replay& replay) {
    const std::string bytes = encode_replay(replay);
    {
        const auto lock = storage_->lock(folder_);
        storage_->write(file_of(id, storage_->exists(file_of(id, true))), bytes);
    }

    ledger_.change([id, seal = seal_of(bytes)](ShelfLedger& ledger) {
        std::erase_if(ledger, [&id](const WrittenReplay& written) { return written.game == id; });
        ledger.push_back({id, seal});
    });
}

ShelvedReplay ReplayShelf::mark(const ShelvedReplay& replay, bool marked) const {
    const fs::path path = file_of(replay.id, marked);

    if (path != replay.path && storage_->exists(path)) {
        throw FileError(path.string(), "there is already a replay of this name");
    }

    storage_->rename(replay.path, path);
    return {path, replay.id, marked};
}

void ReplayShelf::tidy(const Wanted& wanted) {
    std::map<std::string, bool> marks;
    for (const ShelvedReplay& replay : files()) {
        marks[replay.id] |= replay.marked;
    }

    ShelfLedger present;
    std::set<std::string> struck_off;
    for (const WrittenReplay& written : ledger_.get()) {
        if (marks.contains(written.game)) {
            present.push_back(written);
        } else {
            struck_off.insert(written.game);
        }
    }

    std::size_t thrown_away = 0;
    for (std::size_t index = 0; index + latest_replays_kept < present.size(); ++index) {
        const WrittenReplay& old = present[index];
        if (!marks[old.game] && !wanted(old.game) && ++thrown_away <= most_thrown_away) {
            remove_if_unchanged(*storage_, file_of(old.game, false), old.seal);
            struck_off.insert(old.game);
        }
    }

    if (!struck_off.empty()) {
        ledger_.change([struck_off](ShelfLedger& ledger) {
            std::erase_if(ledger,
                          [&](const auto& written) { return struck_off.contains(written.game); });
        });
    }
}

fs::path ReplayShelf::file_of(const std::string& id, bool marked) const {
    return folder_ / path_of(fmt::format("{}{}{}", id, marked ? kept : "", ending));
}

std::vector<ShelvedReplay> ReplayShelf::files() const {
    std::vector<ShelvedReplay> replays;
    for (const Storage::Entry& entry : storage_->list(folder_)) {
        if (same_name(entry.path.extension().string(), ending) &&
            entry.kind == Storage::Kind::file) {
            const fs::path name = entry.path.stem();
            const bool marked = name.extension() == kept;
            replays.push_back({entry.path, (marked ? name.stem() : name).string(), marked});
        }
    }
    return replays;
}

}  // namespace starsweep
