// The commands that need no window, no sound device and none of the player's data.
#pragma once

#include <ostream>

#include "starsweep/app/request.hpp"

namespace starsweep {

void simulate(const Request& request, std::ostream& out);

/// Prints a line for each sound stage, and every fault of the others. Returns whether all are
/// sound.
bool check_stages(const std::vector<std::string>& files, std::ostream& out, std::ostream& errors);

/// Prints the stored result, and then throws a `FileError` if the replay does not lead to it.
void verify(const std::filesystem::path& file, Modes modes, std::ostream& out);

}  // namespace starsweep
