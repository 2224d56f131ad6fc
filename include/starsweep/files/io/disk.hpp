// Whole files, read within a limit and written all or nothing.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace starsweep {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// A path from UTF-8 text. On Windows, the plain conversion may take it for another encoding.
inline std::filesystem::path path_of(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// Throws a `FileError` if the file cannot be read or is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// At most the first `count` bytes.
std::string read_start_of_file(const std::filesystem::path& path, std::size_t count);

/// Whenever the process or the machine stops, the file is either the old one or the new one, whole.
/// Once this returns it is on the disk. Throws a `FileError` otherwise.
///
/// A symbolic link is written through, and the file keeps its permissions. Its other hard links
/// keep the old contents, since those cannot be changed all at once.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Where a path's symbolic links lead, whether or not anything is there yet. Throws a `FileError`
/// if they go round in a circle.
std::filesystem::path destination_of(const std::filesystem::path& path);

/// Whether two paths are, or may come to be, one file.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Call this before opening anything. Afterwards a write to a broken pipe or a closed standard
/// stream merely fails, and no file can be opened in the place of such a stream.
void guard_standard_streams();

bool standard_error_is_a_terminal();

/// Throws a `FileError` if the file or folder is there but may not be changed.
void require_writable(const std::filesystem::path& path);

}  // namespace starsweep
