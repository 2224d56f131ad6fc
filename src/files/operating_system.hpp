// What standard C++ cannot ask of a system: flushing to the disk, permissions and locks.
#pragma once

#include <cstdio>
#include <filesystem>

namespace starsweep {

// Each of these sets errno when it fails.

/// `std::fopen`, for a path of any letters. The mode is "rb" or "wb".
std::FILE* open_file(const std::filesystem::path& path, const char* mode);

bool flush_to_disk(std::FILE* file);
void flush_folder_to_disk(const std::filesystem::path& folder);

bool may_write(const std::filesystem::path& path);

/// Returns a descriptor, or -1. If another process has the folder, errno is EWOULDBLOCK.
int lock_folder(const std::filesystem::path& folder);
void unlock_folder(int descriptor);

}  // namespace starsweep
