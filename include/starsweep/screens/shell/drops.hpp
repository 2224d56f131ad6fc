// What becomes of a file or a folder that is dropped on the window.
#pragma once

#include <filesystem>

#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

/// A replay is watched. Saved data and stages join the player's own. The player is told how it
/// went.
void receive_drop(Context& context, const std::filesystem::path& dropped);

}  // namespace starsweep
