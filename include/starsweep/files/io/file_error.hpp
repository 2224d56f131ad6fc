// The error for anything wrong with a file, worded for the person who has to mend it.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "starsweep/core/utf8.hpp"

namespace starsweep {

/// Its message begins with the file and, where there is one, the place: `run.toml:14:9: ...`.
/// It is one line, whatever the file is called.
class FileError : public std::runtime_error {
public:
    FileError(std::string_view place, std::string_view cause)
        : std::runtime_error(printable(place) + ": " + printable(cause)) {}

    /// Several such messages, one to a line.
    explicit FileError(const std::string& lines) : std::runtime_error(lines) {}
};

/// One of the game's own files is missing or damaged.
class BrokenAsset : public FileError {
public:
    using FileError::FileError;
    explicit BrokenAsset(const FileError& cause) : FileError(cause) {}
};

}  // namespace starsweep
