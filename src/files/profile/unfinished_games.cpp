#include "starsweep/files/profile/unfinished_games.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/files/replay_file.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view run_ending = ".run";
constexpr std::size_t journal_size_limit = 2 * replay_size_limit;

void remove_if_possible(Storage& storage, const fs::path& path) {
    Problems ignored;
    noting(ignored, [&] { storage.remove(path); });
}

}  // namespace

JournalFile::JournalFile(SharedStorage storage, const fs::path& folder, Executor executor)
    : storage_(std::move(storage)),
      path_(folder / "journal"),
      lock_(storage_->try_lock(folder, Duration::zero())),
      executor_(std::move(executor)) {
    if (!lock_) {
        throw FileError(folder.string(), "another copy of the game is playing it");
    }
}

JournalFile::~JournalFile() {
    flushing_.wait();
    lock_.reset();

    // The folder goes only if it is empty.
    remove_if_possible(*storage_, path_.parent_path());
}

void JournalFile::begin(const NotedGame& game) {
    flushing_.wait();
    storage_->write(path_, journal_opening(game));
    storage_->flush(path_.parent_path().parent_path());
}

void JournalFile::add(std::string_view entry) {
    storage_->append(path_, entry);

    // The disk may take longer than a frame.
    if (flushing_.done()) {
        flushing_ = executor_.start([this] {
            storage_->flush(path_);
            return false;
        });
    }
}

void JournalFile::remove() {
    flushing_ = {};
    remove_if_possible(*storage_, path_);
}

UnfinishedGames::UnfinishedGames(SharedStorage storage, Modes modes, Executor executor)
    : storage_(std::move(storage)),
      folder_(storage_->root() / "unfinished"),
      modes_(modes),
      executor_(std::move(executor)) {}

std::shared_ptr<JournalFile> UnfinishedGames::journal_of(const std::string& id) const {
    return std::make_shared<JournalFile>(storage_, folder_ / path_of(id), executor_);
}

std::vector<std::shared_ptr<JournalFile>> UnfinishedGames::orphans() const {
    std::vector<std::shared_ptr<JournalFile>> found;
    Problems still_being_played;

    for (const Storage::Entry& entry : storage_->list(folder_)) {
        if (entry.kind == Storage::Kind::folder) {
            noting(still_being_played, [&] {
                const auto journal = std::make_shared<JournalFile>(storage_, entry.path, executor_);
                if (storage_->exists(journal->path())) {
                    found.push_back(journal);
                }
            });
        }
    }
    return found;
}

NotedGame UnfinishedGames::read(const JournalFile& journal) const {
    const std::string bytes = storage_->read(journal.path(), journal_size_limit);
    try {
        return read_journal(bytes, journal.path().string(), modes_);
    } catch (const NewerFile&) {
        throw;
    } catch (const FileError&) {
        Problems ignored;
        noting(ignored, [&] {
            storage_->rename(journal.path(), journal.path().parent_path() += ".damaged");
        });
        throw;
    }
}

void UnfinishedGames::leave(const NotedGame& game) const {
    storage_->write(file_of_run(game.notes.id), journal_opening(game));
}

void UnfinishedGames::forget(const std::string& id) const {
    storage_->remove(file_of_run(id));
}

std::vector<std::string> UnfinishedGames::runs() const {
    std::vector<std::pair<fs::file_time_type, std::string>> found;
    for (const Storage::Entry& entry : storage_->list(folder_)) {
        if (entry.path.extension() == run_ending) {
            found.emplace_back(storage_->status(entry.path).written, entry.path.stem().string());
        }
    }
    std::ranges::sort(found, std::greater{});

    std::vector<std::string> ids(found.size());
    std::ranges::transform(found, ids.begin(), [](const auto& run) { return run.second; });
    return ids;
}

NotedGame UnfinishedGames::peek(const std::string& id) const {
    return peek_journal(storage_->read_start(file_of_run(id), 1024), file_of_run(id).string(),
                        modes_);
}

ClaimedRun UnfinishedGames::claim(const std::string& id) const {
    const auto journal = journal_of(id);
    const fs::path file = file_of_run(id);

    NotedGame game = read_journal(storage_->read(file, journal_size_limit), file.string(), modes_);
    game.notes.id = id;  // The file may have been renamed.
    return {std::move(game), journal};
}

fs::path UnfinishedGames::file_of_run(const std::string& id) const {
    return folder_ / path_of(id + std::string(run_ending));
}

}  // namespace starsweep
