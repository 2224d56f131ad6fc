// pixman's view of our pixels.
#pragma once

#include <cstdint>

#include <pixman.h>

#include "sdl.hpp"

namespace starsweep {

using Pixman = Handle<pixman_image_t, pixman_image_unref>;

/// Shares the pixels, which must outlive every use of it. Even an opaque target is wrapped as
/// having alpha: pixman's fast way of adding light is only for that format.
inline Pixman wrap(const std::uint32_t* pixels, int width, int height, int bytes_per_row) {
    return Pixman(pixman_image_create_bits_no_clear(
        PIXMAN_a8r8g8b8, width, height, const_cast<std::uint32_t*>(pixels), bytes_per_row));
}

inline Pixman wrap(const Image& image) {
    return wrap(image.pixels.data(), image.width, image.height, image.width * 4);
}

}  // namespace starsweep
