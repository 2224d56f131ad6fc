// Brings saved data and stages from elsewhere into the player's own, losing nothing that is there.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "starsweep/files/profile/profile.hpp"

namespace starsweep {

/// A folder that holds more than this is refused.
constexpr std::size_t most_files_imported = 10'000;

/// Whether it is a folder or a TOML file.
bool is_for_importing(const std::filesystem::path& source);

/// Scores and progress are merged. Replays, left runs and sound stages are copied. Settings take
/// the place of the player's own. A file that is replaced is kept, as NAME.replaced-1.
///
/// Returns what was taken, in words such as "scores" and "3 replays". What could not be is told.
std::vector<std::string> import_files(Profile& profile, const std::filesystem::path& source);

}  // namespace starsweep
