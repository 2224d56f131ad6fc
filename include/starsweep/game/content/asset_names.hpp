// The names of the pictures and pieces that a stage may use.
#pragma once

#include <span>
#include <string_view>

namespace starsweep {

// The build writes these from the folders in assets/, so a name can never be a path.

std::span<const std::string_view> sprite_names();
std::span<const std::string_view> backdrop_names();
std::span<const std::string_view> music_names();
std::span<const std::string_view> sound_names();

/// The campaign, in order.
std::span<const std::string_view> stage_names();

}  // namespace starsweep
