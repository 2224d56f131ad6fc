// Storage that touches no disk.
#include <map>
#include <set>
#include <system_error>
#include <utility>

#include "starsweep/files/io/storage.hpp"

#include "file_failures.hpp"

namespace starsweep {
namespace {

class MemoryLock final : public Storage::Lock {
public:
    MemoryLock(std::set<Storage::Path>& held, const Storage::Path& folder)
        : held_(held), place_(held.insert(folder).first) {}
    MemoryLock(const MemoryLock&) = delete;
    MemoryLock& operator=(const MemoryLock&) = delete;
    ~MemoryLock() override { held_.erase(place_); }

private:
    std::set<Storage::Path>& held_;
    std::set<Storage::Path>::iterator place_;
};

class MemoryStorage final : public Storage {
public:
    Path root() const override { return "memory"; }
    bool lasts() const override { return false; }

    Status status(const Path& path) const override {
        const auto found = nodes_.find(path);
        if (found == nodes_.end()) {
            return {};
        }
        const Node& node = found->second;
        return {.kind = node.kind, .size = node.contents.size(), .written = node.written};
    }

    std::vector<Entry> list(const Path& folder) const override {
        std::vector<Entry> entries;
        for (const auto& [path, node] : nodes_) {
            if (path.parent_path() == folder) {
                entries.push_back({path, node.kind});
            }
        }
        return entries;
    }

    std::string read_start(const Path& file, std::size_t count) const override {
        require_file(file, "read");
        return nodes_.at(file).contents.substr(0, count);
    }

    void write(const Path& file, std::string_view contents) override {
        require_room(file, "write");
        nodes_[file] = {Kind::file, std::string(contents), next_moment()};
    }

    void append(const Path& file, std::string_view more) override {
        require_file(file, "add to it");
        nodes_[file].contents += more;
        nodes_[file].written = next_moment();
    }

    void flush(const Path& /*path*/) override {}

    void rename(const Path& from, const Path& to) override {
        require_file(from, "rename");
        require_room(to, "rename");
        nodes_.insert_or_assign(to, std::move(nodes_.extract(from).mapped()));
    }

    void remove(const Path& path) override {
        if (!list(path).empty()) {
            throw cannot("remove", path, make_error_code(std::errc::directory_not_empty));
        }
        nodes_.erase(path);
    }

    // Whoever holds the folder is on this same thread, so waiting could not help.
    std::unique_ptr<Lock> try_lock(const Path& folder, Duration /*patience*/) override {
        Path so_far;
        for (const Path& step : folder) {
            so_far /= step;
            if (nodes_.try_emplace(so_far).first->second.kind != Kind::folder) {
                throw cannot("make the folder", folder,
                             make_error_code(std::errc::not_a_directory));
            }
        }
        return held_.contains(folder) ? nullptr : std::make_unique<MemoryLock>(held_, folder);
    }

private:
    using Moment = std::filesystem::file_time_type;

    struct Node {
        Kind kind = Kind::folder;
        std::string contents{};
        Moment written{};
    };

    void require_file(const Path& file, std::string_view action) const {
        require_room(file, action);
        if (!exists(file)) {
            throw cannot(action, file, make_error_code(std::errc::no_such_file_or_directory));
        }
    }

    void require_room(const Path& file, std::string_view action) const {
        if (status(file.parent_path()).kind != Kind::folder) {
            throw cannot(action, file, make_error_code(std::errc::no_such_file_or_directory));
        }
        if (status(file).kind == Kind::folder) {
            throw cannot(action, file, make_error_code(std::errc::is_a_directory));
        }
    }

    Moment next_moment() { return latest_ += Moment::duration(1); }

    std::map<Path, Node> nodes_;
    std::set<Path> held_;
    Moment latest_{};
};

}  // namespace

SharedStorage memory_storage() {
    return std::make_shared<MemoryStorage>();
}

}  // namespace starsweep
