// The folder of games that have not ended: those being played, and the runs that have been left.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/files/io/storage.hpp"
#include "starsweep/files/replay/journal.hpp"

namespace starsweep {

/// One game's journal in storage. While this lives, no other copy of the game touches it.
/// What goes wrong is thrown as a `FileError`.
class JournalFile {
public:
    JournalFile(SharedStorage storage, const std::filesystem::path& folder, Executor executor);
    JournalFile(const JournalFile&) = delete;
    JournalFile& operator=(const JournalFile&) = delete;
    ~JournalFile();

    /// Replaces what it held, all or nothing.
    void begin(const NotedGame& game);

    /// From now on the entry outlives the process, and a moment later a power cut too.
    void add(std::string_view entry);

    void remove();

    const std::filesystem::path& path() const { return path_; }

private:
    SharedStorage storage_;
    std::filesystem::path path_;
    std::unique_ptr<Storage::Lock> lock_;
    Executor executor_;
    Job flushing_;
};

/// A run that has been left, and is now this copy's to play.
struct ClaimedRun {
    NotedGame game;
    std::shared_ptr<JournalFile> journal;
};

/// What goes wrong is thrown as a `FileError`.
class UnfinishedGames {
public:
    UnfinishedGames(SharedStorage storage, Modes modes, Executor executor);

    std::shared_ptr<JournalFile> journal_of(const std::string& id) const;

    /// The journals that no copy of the game is writing: their games were cut off.
    std::vector<std::shared_ptr<JournalFile>> orphans() const;

    /// A damaged journal is moved aside.
    NotedGame read(const JournalFile& journal) const;

    void leave(const NotedGame& game) const;
    void forget(const std::string& id) const;

    /// The ids of the runs that have been left, the latest first.
    std::vector<std::string> runs() const;

    /// Only its notes, options and result.
    NotedGame peek(const std::string& id) const;

    ClaimedRun claim(const std::string& id) const;

private:
    std::filesystem::path file_of_run(const std::string& id) const;

    SharedStorage storage_;
    std::filesystem::path folder_;
    Modes modes_;
    Executor executor_;
};

}  // namespace starsweep
