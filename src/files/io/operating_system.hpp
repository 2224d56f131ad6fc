// What standard C++ cannot ask of a system: flushing to the disk, permissions and locks.
#pragma once

#include <cstdio>
#include <filesystem>

namespace starsweep {

// Each of these sets errno when it fails.

/// `std::fopen`, for a path of any letters. The mode is "rb" or "wb".
std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// Makes a file for writing that is to replace `original`, and is open to no more people than that
/// is. It counts as in use until it is closed. If the name is taken, errno is EEXIST.
std::FILE* create_draft(const std::filesystem::path& path, const std::filesystem::path& original);

/// Removes a draft unless a process is using it.
void remove_if_abandoned(const std::filesystem::path& draft);

#ifdef _WIN32
constexpr bool can_rename_open_files = false;
#else
constexpr bool can_rename_open_files = true;
#endif

bool flush_to_disk(std::FILE* file);
void flush_folder_to_disk(const std::filesystem::path& folder);

bool may_write(const std::filesystem::path& path);

/// Returns a descriptor, or -1. If another process has the folder, errno is EWOULDBLOCK.
int lock_folder(const std::filesystem::path& folder);
void unlock_folder(int descriptor);

}  // namespace starsweep
