// Plays a scene through the real screens, with no window and nobody at the keys.
#pragma once

#include <filesystem>
#include <string>

#include "scene.hpp"

namespace starsweep {

/// Saves the last frame, and returns what became of the scene's promise.
std::string demonstrate(const Scene& scene, const std::filesystem::path& picture);

}  // namespace starsweep
