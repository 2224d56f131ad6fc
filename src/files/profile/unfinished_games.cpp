#include "starsweep/files/profile/unfinished_games.hpp"

#include <algorithm>
#include <fstream>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/files/replay_file.hpp"

#include "io/operating_system.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view run_ending = ".run";
constexpr std::size_t journal_size_limit = 2 * replay_size_limit;

}  // namespace

JournalFile::JournalFile(const fs::path& folder) : path_(folder / "journal") {
    std::error_code error;
    fs::create_directories(folder, error);
    lock_ = lock_folder(folder);
    if (lock_ < 0) {
        throw FileError(folder.string(), error ? "cannot make the folder: " + error.message()
                                               : "another copy of the game is playing it");
    }
}

JournalFile::~JournalFile() {
    flushing_ = {};
    unlock_folder(lock_);

    std::error_code unless_it_is_empty;
    fs::remove(path_.parent_path(), unless_it_is_empty);
}

void JournalFile::begin(const NotedGame& game) {
    flushing_ = {};
    write_file(path_, journal_opening(game));
    flush_folder_to_disk(path_.parent_path().parent_path());
}

void JournalFile::add(std::string_view entry) {
    std::error_code ignored;
    if (!fs::exists(path_, ignored) ||
        !(std::ofstream(path_, std::ios::binary | std::ios::app) << entry << std::flush)) {
        throw FileError(path_.string(), "cannot add to it");
    }

    // The disk may take longer than a frame.
    if (!flushing_.valid() || flushing_.wait_for(Duration::zero()) == std::future_status::ready) {
        flushing_ = std::async(std::launch::async, [this] {
            if (std::FILE* file = open_file(path_, "r+b")) {
                flush_to_disk(file);
                std::fclose(file);
            }
        });
    }
}

void JournalFile::remove() {
    flushing_ = {};
    std::error_code ignored;
    fs::remove(path_, ignored);
}

std::shared_ptr<JournalFile> UnfinishedGames::journal_of(const std::string& id) const {
    return std::make_shared<JournalFile>(folder_ / path_of(id));
}

std::vector<std::shared_ptr<JournalFile>> UnfinishedGames::orphans() const {
    std::vector<std::shared_ptr<JournalFile>> found;
    std::error_code ignored;
    Problems still_being_played;

    for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.is_directory(ignored)) {
            noting(still_being_played, [&] {
                const auto journal = std::make_shared<JournalFile>(entry.path());
                if (fs::exists(journal->path(), ignored)) {
                    found.push_back(journal);
                }
            });
        }
    }
    return found;
}

NotedGame UnfinishedGames::read(const JournalFile& journal) const {
    const std::string bytes = read_file(journal.path(), journal_size_limit);
    try {
        return read_journal(bytes, journal.path().string(), modes_);
    } catch (const NewerFile&) {
        throw;
    } catch (const FileError&) {
        std::error_code ignored;
        fs::rename(journal.path(), journal.path().parent_path() += ".damaged", ignored);
        throw;
    }
}

void UnfinishedGames::leave(const NotedGame& game) const {
    write_file(file_of_run(game.notes.id), journal_opening(game));
}

void UnfinishedGames::forget(const std::string& id) const {
    std::error_code error;
    fs::remove(file_of_run(id), error);
    if (error) {
        throw FileError(file_of_run(id).string(), "cannot remove: " + error.message());
    }
}

std::vector<std::string> UnfinishedGames::runs() const {
    std::vector<std::pair<fs::file_time_type, std::string>> found;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == run_ending) {
            found.emplace_back(entry.last_write_time(ignored), entry.path().stem().string());
        }
    }
    std::ranges::sort(found, std::greater{});

    std::vector<std::string> ids(found.size());
    std::ranges::transform(found, ids.begin(), [](const auto& run) { return run.second; });
    return ids;
}

NotedGame UnfinishedGames::peek(const std::string& id) const {
    return peek_journal(read_start_of_file(file_of_run(id), 1024), file_of_run(id).string(),
                        modes_);
}

ClaimedRun UnfinishedGames::claim(const std::string& id) const {
    const auto journal = journal_of(id);
    const fs::path file = file_of_run(id);

    NotedGame game = read_journal(read_file(file, journal_size_limit), file.string(), modes_);
    game.notes.id = id;  // The file may have been renamed.
    return {std::move(game), journal};
}

fs::path UnfinishedGames::file_of_run(const std::string& id) const {
    return folder_ / path_of(id + std::string(run_ending));
}

}  // namespace starsweep
