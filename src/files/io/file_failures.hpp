// Words what goes wrong with a file, in the same way wherever the file is kept.
#pragma once

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <fmt/format.h>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/file_error.hpp"

namespace starsweep {

inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

inline FileError cannot(std::string_view action, const std::filesystem::path& path,
                        std::error_code cause = last_error()) {
    return {path.string(), fmt::format("cannot {}: {}", action, cause.message())};
}

inline std::string within_limit(std::string contents, const std::filesystem::path& file,
                                std::size_t limit) {
    if (contents.size() > limit) {
        throw FileError(file.string(),
                        fmt::format("larger than the limit of {} MiB", limit / mebibyte));
    }
    return contents;
}

}  // namespace starsweep
