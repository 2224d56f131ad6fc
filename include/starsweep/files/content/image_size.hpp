// Reads the size of a PNG or SVG from its bytes, and refuses one that would be too slow to draw.
#pragma once

#include <string_view>

#include "starsweep/core/vec2.hpp"

namespace starsweep {

constexpr float largest_image_side = 2048;

bool is_png(std::string_view bytes);

/// Throws a `std::runtime_error` if an SVG has dashed strokes.
void refuse_dashes(std::string_view svg);

/// The size that a PNG or SVG declares, read without decoding it. If that is past the limit, it
/// throws a `std::runtime_error` that gives the cause.
Size measure_image(std::string_view bytes);

}  // namespace starsweep
