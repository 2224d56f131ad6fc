// Storage in real files.
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/io/storage.hpp"

#include "file_failures.hpp"
#include "operating_system.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

Storage::Kind kind_on_disk(fs::file_type type) {
    switch (type) {
    case fs::file_type::not_found:
        return Storage::Kind::missing;
    case fs::file_type::regular:
        return Storage::Kind::file;
    case fs::file_type::directory:
        return Storage::Kind::folder;
    case fs::file_type::none:
        return Storage::Kind::unknown;
    default:
        return Storage::Kind::other;
    }
}

class DiskLock final : public Storage::Lock {
public:
    explicit DiskLock(int descriptor) : descriptor_(descriptor) {}
    DiskLock(const DiskLock&) = delete;
    DiskLock& operator=(const DiskLock&) = delete;
    ~DiskLock() override { unlock_folder(descriptor_); }

private:
    int descriptor_;
};

class DiskStorage final : public Storage {
public:
    explicit DiskStorage(Path root) : root_(std::move(root)) {}

    Path root() const override { return root_; }
    bool lasts() const override { return true; }

    Status status(const Path& path) const override {
        std::error_code ignored;
        const Kind kind = kind_on_disk(fs::status(path, ignored).type());
        return {.kind = kind,
                .link = fs::is_symlink(path, ignored),
                .size = kind == Kind::file ? fs::file_size(path, ignored) : 0,
                .written = fs::last_write_time(path, ignored)};
    }

    std::vector<Entry> list(const Path& folder) const override {
        std::vector<Entry> entries;
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; entry != end;
             entry.increment(error)) {
            // The listing already says which are plain files, so a long one needs no more calls.
            const Kind kind = entry->is_regular_file(error) ? Kind::file : status(*entry).kind;
            entries.push_back({entry->path(), kind});
        }
        return entries;
    }

    std::string read_start(const Path& file, std::size_t count) const override {
        return read_start_of_file(file, count);
    }

    void write(const Path& file, std::string_view contents) override { write_file(file, contents); }

    void append(const Path& file, std::string_view more) override {
        if (!exists(file) ||
            !(std::ofstream(file, std::ios::binary | std::ios::app) << more << std::flush)) {
            throw FileError(file.string(), "cannot add to it");
        }
    }

    void flush(const Path& path) override {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            flush_folder_to_disk(path);
        } else if (std::FILE* file = open_file(path, "r+b")) {
            flush_to_disk(file);
            std::fclose(file);
        }
    }

    void rename(const Path& from, const Path& to) override {
        std::error_code error;
        fs::rename(from, to, error);
        if (error) {
            throw cannot("rename", from, error);
        }
    }

    void remove(const Path& path) override {
        std::error_code error;
        fs::remove(path, error);
        if (error) {
            throw cannot("remove", path, error);
        }
    }

    std::unique_ptr<Lock> try_lock(const Path& folder, Duration patience) override {
        std::error_code error;
        fs::create_directories(folder, error);
        if (error) {
            throw cannot("make the folder", folder, error);
        }

        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (true) {
            if (const int descriptor = lock_folder(folder); descriptor >= 0) {
                return std::make_unique<DiskLock>(descriptor);
            }
            if (errno != EWOULDBLOCK) {
                throw cannot("open", folder);
            }
            if (std::chrono::steady_clock::now() >= deadline) {
                return nullptr;
            }
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }

    void require_writable(const Path& path) const override { starsweep::require_writable(path); }

    void copy_permissions(const Path& from, const Path& to) override {
        std::error_code error;
        if (const fs::file_status original = fs::status(from, error); !error) {
            fs::permissions(to, original.permissions(), error);
        }
    }

private:
    Path root_;
};

}  // namespace

SharedStorage disk_storage(fs::path folder) {
    return std::make_shared<DiskStorage>(std::move(folder));
}

}  // namespace starsweep
