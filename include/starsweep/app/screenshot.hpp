// Pictures of what the player sees.
#pragma once

#include <filesystem>

#include "starsweep/screens/shell/shell.hpp"

namespace starsweep {

/// For --screenshot: always 1280 by 720. Throws a `FileError` if it cannot be saved.
void save_last_frame(Shell& shell, ImageCache& images, const std::filesystem::path& file);

/// For F12: at the window's size, into the data folder or a browser's downloads. The player is told
/// how it went.
void save_screenshot(Shell& shell, ImageCache& images, int width, int height);

}  // namespace starsweep
