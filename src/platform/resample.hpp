// Scales and turns images. It is slow next to painting, so the results are kept in the image cache.
#pragma once

#include "starsweep/view/draw/image.hpp"

namespace starsweep {

/// The image, scaled and then turned clockwise about its centre, in the middle of a new one.
Image resample(const Image& source, double scale, int degrees, int width, int height);

}  // namespace starsweep
