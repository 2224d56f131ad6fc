#include "resample.hpp"

#include <cmath>
#include <numbers>

#include "pixman.hpp"

namespace starsweep {

Image resample(const Image& source, double scale, int degrees, int width, int height) {
    // Each new pixel blends only four old ones, so a greater reduction is made in halves.
    if (scale < 0.49 && source.width > 1 && source.height > 1) {
        const Image halved =
            resample(source, 0.5, 0, (source.width + 1) / 2, (source.height + 1) / 2);
        return resample(halved, scale * 2, degrees, width, height);
    }

    // pixman wants the way back, from each new pixel to its place in the source.
    const double radians = degrees * std::numbers::pi / 180;
    const double cosine = std::cos(radians) / scale;
    const double sine = std::sin(radians) / scale;
    const pixman_f_transform back{{
        {cosine, sine, (source.width - cosine * width - sine * height) / 2},
        {-sine, cosine, (source.height + sine * width - cosine * height) / 2},
        {0, 0, 1},
    }};
    pixman_transform transform;
    pixman_transform_from_pixman_f_transform(&transform, &back);

    const Pixman from = wrap(source);
    pixman_image_set_transform(from.get(), &transform);
    pixman_image_set_filter(from.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    pixman_image_set_repeat(from.get(), degrees == 0 ? PIXMAN_REPEAT_PAD : PIXMAN_REPEAT_NONE);

    Image result(width, height);
    pixman_image_composite32(PIXMAN_OP_SRC, from.get(), nullptr, wrap(result).get(), 0, 0, 0, 0, 0,
                             0, width, height);
    return result;
}

}  // namespace starsweep
