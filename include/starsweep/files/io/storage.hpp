// Where all that the game keeps for the player is put: the disk, or anything that can act like one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/core/step_clock.hpp"

namespace starsweep {

/// Every path begins with `root()`. What goes wrong is thrown as a `FileError`.
class Storage {
public:
    using Path = std::filesystem::path;

    /// A link counts as whatever it leads to.
    enum class Kind { missing, file, folder, other, unknown };

    struct Status {
        Kind kind = Kind::missing;
        bool link = false;
        std::uintmax_t size = 0;                    ///< of a file
        std::filesystem::file_time_type written{};  ///< good only for putting files in order
    };

    struct Entry {
        Path path;
        Kind kind = Kind::file;
    };

    /// While it lives, no one else gets the folder. It must end before its storage does.
    class Lock {
    public:
        virtual ~Lock() = default;
    };

    virtual ~Storage() = default;

    /// The data folder. Like any folder, it may not be there until it has been locked.
    virtual Path root() const = 0;

    /// Whether what it holds outlasts the program.
    virtual bool lasts() const = 0;

    // Neither of these throws. A folder that cannot be read is empty, and there is no order.
    virtual Status status(const Path& path) const = 0;
    virtual std::vector<Entry> list(const Path& folder) const = 0;

    /// At most the first `count` bytes.
    virtual std::string read_start(const Path& file, std::size_t count) const = 0;

    /// All or nothing, through a link, and safe from a power cut once it returns. The folder must
    /// be there.
    virtual void write(const Path& file, std::string_view contents) = 0;

    /// Adds to a file that is there. That outlives the process, and after `flush` a power cut too.
    virtual void append(const Path& file, std::string_view more) = 0;

    /// Of a file, or of the names in a folder. It may be slow and never throws, and it alone may be
    /// called from a job.
    virtual void flush(const Path& path) = 0;

    /// Moves a file, in place of any that has the new name.
    virtual void rename(const Path& from, const Path& to) = 0;

    /// Removes a file or an empty folder, if it is there.
    virtual void remove(const Path& path) = 0;

    /// Makes the folder if need be. Gives null if someone else holds it for all that time.
    virtual std::unique_ptr<Lock> try_lock(const Path& folder, Duration patience) = 0;

    // Only storage that has permissions needs these two.
    virtual void require_writable(const Path& /*path*/) const {}
    virtual void copy_permissions(const Path& /*from*/, const Path& /*to*/) {}

    bool exists(const Path& path) const;

    /// The whole file, which must be no longer than `limit` bytes.
    std::string read(const Path& file, std::size_t limit) const;

    /// As `try_lock`, but it throws if the folder cannot be had within two seconds.
    std::unique_ptr<Lock> lock(const Path& folder);
};

using SharedStorage = std::shared_ptr<Storage>;

/// Real files in that folder, which other running copies of the game may be using too.
SharedStorage disk_storage(std::filesystem::path folder);

/// It begins empty, and lasts as long as anything holds it.
SharedStorage memory_storage();

}  // namespace starsweep
