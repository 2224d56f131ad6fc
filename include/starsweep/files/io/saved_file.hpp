// A TOML file of the player's, guarded so that nothing in it is ever lost.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/files/io/storage.hpp"

namespace starsweep {

/// For reading and for writing. Ten Daily scores a day would take fifty years to reach it.
constexpr std::size_t saved_file_size_limit = 32 * mebibyte;

/// Tells the player something.
using Notify = std::function<void(const std::string&)>;

class SavedFile {
public:
    using Read = std::function<void(const Value& document, Problems& problems)>;

    SavedFile(SharedStorage storage, std::string_view name, int version, Notify notify);

    /// Passes the file to `read`, if it is there and sound. A damaged one is moved aside, or
    /// copied if it is a link. Returns false if it is there but out of bounds: unreadable,
    /// oversized or newer.
    bool load(const Read& read);

    /// Passes `read` a file of the same kind from anywhere on the disk, and leaves it as it is.
    /// Throws a `FileError` if it is unreadable, damaged or newer.
    void load_another(const std::filesystem::path& other, const Read& read) const;

    /// Holding the folder against other copies of the game, loads the file afresh and then replaces
    /// it with what `write` gives. Returns whether that has been saved. What could not be
    /// loaded again is not written.
    bool rewrite(const Read& read, const std::function<std::string()>& write);

    /// All that is in the damaged versions of the file that have been kept.
    std::string text_set_aside() const;

private:
    // Returns what is wrong in a file that can be used all the same.
    Problems read_or_throw(const Read& read);
    void report(const std::filesystem::path& file, Problems problems) const;
    void require_readable(const std::string& text) const;

    // Each of these returns the place where the text is now kept.
    std::filesystem::path set_aside(const std::string& text, const FileError& damage) const;
    std::filesystem::path keep_copy(const std::string& text) const;

    std::filesystem::path spare_name(int number) const;

    SharedStorage storage_;
    std::filesystem::path path_;
    int version_;
    Notify notify_;
};

}  // namespace starsweep
