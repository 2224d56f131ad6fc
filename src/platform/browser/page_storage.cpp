// Storage in a browser: files in memory, which the page copies to its database as they change.
#include <cstdlib>
#include <utility>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/platform/system.hpp"

#include "page.hpp"
#include "sdl.hpp"

namespace starsweep {
namespace {

// Other tabs are told of it, and so know that the game in its folder was not cut off.
class TabLock final : public Storage::Lock {
public:
    explicit TabLock(Storage::Path folder) : folder_(std::move(folder)) {}
    TabLock(const TabLock&) = delete;
    TabLock& operator=(const TabLock&) = delete;
    ~TabLock() override { page_unlock(folder_.string().c_str()); }

private:
    Storage::Path folder_;
};

class PageStorage final : public Storage {
public:
    explicit PageStorage(const Path& root) : files_(disk_storage(root)) {}

    Path root() const override { return files_->root(); }
    bool lasts() const override { return true; }
    Status status(const Path& path) const override { return files_->status(path); }
    std::vector<Entry> list(const Path& folder) const override { return files_->list(folder); }

    std::string read_start(const Path& file, std::size_t count) const override {
        return files_->read_start(file, count);
    }

    void write(const Path& file, std::string_view contents) override {
        require_writable(file);
        files_->write(file, contents);
        keep(file);
    }

    void append(const Path& file, std::string_view more) override {
        require_writable(file);
        files_->append(file, more);
        keep(file);
    }

    // The page does that for every change, as soon as the frame is over.
    void flush(const Path& /*path*/) override {}

    void rename(const Path& from, const Path& to) override {
        files_->rename(from, to);
        keep(from);
        keep(to);
    }

    void remove(const Path& path) override {
        files_->remove(path);
        keep(path);
    }

    // A lock that is waited for is held only within a frame, and only the tab that the player is
    // using saves anything. One that is not waited for is held for a whole game.
    std::unique_ptr<Lock> try_lock(const Path& folder, Duration patience) override {
        std::unique_ptr<Lock> own = files_->try_lock(folder, Duration::zero());
        if (patience > Duration::zero()) {
            return own;
        }
        return page_lock(folder.string().c_str()) ? std::make_unique<TabLock>(folder) : nullptr;
    }

    void require_writable(const Path& path) const override {
        const Handle<char, std::free> trouble(page_storage_trouble());
        if (*trouble != '\0') {
            throw FileError(path.string(), std::string("cannot write: ") + trouble.get());
        }
    }

private:
    static void keep(const Path& path) { page_keep(path.string().c_str()); }

    SharedStorage files_;
};

}  // namespace

SharedStorage data_storage(const std::filesystem::path& folder) {
    return std::make_shared<PageStorage>(folder);
}

}  // namespace starsweep
