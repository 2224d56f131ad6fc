#include "starsweep/files/disk.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <system_error>
#include <thread>

#include <fmt/format.h>

#include "starsweep/files/file_error.hpp"

#include "operating_system.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

FileError failure(const fs::path& path, std::string_view action,
                  std::error_code cause = last_error()) {
    return {path.string(), fmt::format("cannot {}: {}", action, cause.message())};
}

bool write_all(const File& file, std::string_view contents) {
    return file &&
           std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
           std::fflush(file.get()) == 0;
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
    const File file{open_file(path, "rb")};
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
        if (!write_all(File{open_file(path, "wb")}, contents)) {
            throw failure(path, "write");
        }
        return;
    }

    // A rename would replace even a file that its owner has made read-only.
    require_writable(path);

    // If the file is a link, the link stays and what it points to changes.
    const fs::path target = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    const fs::path draft = fs::path(target) += ".part";

    File file{target.empty() ? nullptr : open_file(draft, "wb")};
    std::error_code error;
    if (!write_all(file, contents) || !flush_to_disk(file.get())) {
        error = last_error();
    }

    file.reset();  // Windows does not rename an open file.
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
        throw failure(path, "write", error);
    }

    // A rename is safe from a power cut only once its folder has reached the disk too.
    flush_folder_to_disk(target.parent_path());
}

void require_writable(const fs::path& path) {
    if (!may_write(path) && errno != ENOENT) {
        throw failure(path, "write");
    }
}

FolderLock::FolderLock(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw FileError(folder.string(), "cannot make the folder: " + error.message());
    }

    // The other copy may be stopped in a debugger, so do not wait for ever.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while ((descriptor_ = lock_folder(folder)) < 0) {
        if (errno != EWOULDBLOCK) {
            throw failure(folder, "open");
        }
        if (std::chrono::steady_clock::now() > deadline) {
            throw FileError(folder.string(), "another copy of the game is holding this folder");
        }
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

FolderLock::~FolderLock() {
    unlock_folder(descriptor_);
}

}  // namespace starsweep
