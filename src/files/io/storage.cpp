#include "starsweep/files/io/storage.hpp"

#include <chrono>

#include "starsweep/files/io/file_error.hpp"

#include "file_failures.hpp"

namespace starsweep {

bool Storage::exists(const Path& path) const {
    const Kind kind = status(path).kind;
    return kind != Kind::missing && kind != Kind::unknown;
}

std::string Storage::read(const Path& file, std::size_t limit) const {
    return within_limit(read_start(file, limit + 1), file, limit);
}

std::unique_ptr<Storage::Lock> Storage::lock(const Path& folder) {
    // The other copy may be stopped in a debugger, so do not wait for ever.
    std::unique_ptr<Lock> held = try_lock(folder, std::chrono::seconds(2));
    if (!held) {
        throw FileError(folder.string(), "another copy of the game is holding this folder");
    }
    return held;
}

}  // namespace starsweep
