// Pixels in memory, ready to be painted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace starsweep {

/// Each pixel is 0xAARRGGBB, with the colour already multiplied by the alpha.
struct Image : std::enable_shared_from_this<Image> {
    Image() = default;
    Image(int image_width, int image_height)
        : width(image_width),
          height(image_height),
          pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    std::uint32_t& at(int x, int y) { return pixels[y * width + x]; }
    std::uint32_t at(int x, int y) const { return pixels[y * width + x]; }

    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

}  // namespace starsweep
