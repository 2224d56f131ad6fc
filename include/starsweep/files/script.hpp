// Scripts: key presses written down with their times, to play a game with nobody at the keys.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/tape.hpp"
#include "starsweep/files/io/disk.hpp"

namespace starsweep {

constexpr std::size_t script_size_limit = 8 * mebibyte;

struct Script {
    Tape tape;
    std::optional<Ticks> end;
};

/// Both throw a `FileError` that names the place and the cause.
Script parse_script(std::string_view text, const std::string& file);
Script load_script(const std::filesystem::path& path);

}  // namespace starsweep
