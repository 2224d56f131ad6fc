// The only file that makes POSIX calls: standard C++ can neither flush to the disk nor lock.
#include "starsweep/files/disk.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "starsweep/files/file_error.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

FileError failure(const fs::path& path, std::string_view action) {
    return {path.string(),
            fmt::format("cannot {}: {}", action, std::generic_category().message(errno))};
}

bool write_all(const File& file, std::string_view contents) {
    return file &&
           std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
           std::fflush(file.get()) == 0;
}

// A rename is safe from a power cut only once its folder has reached the disk too.
void flush_folder_of(const fs::path& path) {
    if (const File folder{std::fopen(path.parent_path().c_str(), "r")}) {
        fsync(fileno(folder.get()));
    }
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    std::string contents = read_start_of_file(path, limit + 1);
    if (contents.size() > limit) {
        throw FileError(path.string(),
                        fmt::format("larger than the limit of {} MiB", limit / mebibyte));
    }
    return contents;
}

std::string read_start_of_file(const fs::path& path, std::size_t count) {
    const File file{std::fopen(path.c_str(), "rb")};
    if (!file) {
        throw failure(path, "read");
    }

    std::string contents;
    std::array<char, 16384> block{};
    while (const std::size_t got = std::fread(
               block.data(), 1, std::min(block.size(), count - contents.size()), file.get())) {
        contents.append(block.data(), got);
    }

    if (std::ferror(file.get()) != 0) {
        throw failure(path, "read");
    }
    return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
    std::error_code ignored;

    // A pipe or a device takes the bytes as they come, and must not be replaced.
    if (fs::is_other(path, ignored)) {
        if (!write_all(File{std::fopen(path.c_str(), "wb")}, contents)) {
            throw failure(path, "write");
        }
        return;
    }

    // A rename would replace even a file that its owner has made read-only.
    require_writable(path);

    // If the file is a link, the link stays and what it points to changes.
    const fs::path target = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    const fs::path draft = target.string() + ".part";

    const File file{target.empty() ? nullptr : std::fopen(draft.c_str(), "wb")};
    if (!write_all(file, contents) || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        fs::remove(draft, ignored);
        errno = cause;
        throw failure(path, "write");
    }
    flush_folder_of(target);
}

void require_writable(const fs::path& path) {
    if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) {
        throw failure(path, "write");
    }
}

FolderLock::FolderLock(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw FileError(folder.string(), "cannot make the folder: " + error.message());
    }

    descriptor_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) {
        throw failure(folder, "open");
    }

    // The other copy may be stopped in a debugger, so do not wait for ever.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) {
            close(descriptor_);
            throw FileError(folder.string(), "another copy of the game is holding this folder");
        }
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

FolderLock::~FolderLock() {
    close(descriptor_);
}

}  // namespace starsweep
