#include "sdl.hpp"

#include "pixman.hpp"

namespace starsweep {

Image image_from(SDL_Surface& surface) {
    constexpr Uint32 format = SDL_PIXELFORMAT_ARGB8888;
    Image image(surface.w, surface.h);

    // A photograph has no alpha to multiply by, and is large enough for the saving to be felt.
    if (surface.format->format == SDL_PIXELFORMAT_RGB24 && SDL_HasColorKey(&surface) == SDL_FALSE) {
        SDL_ConvertPixels(surface.w, surface.h, SDL_PIXELFORMAT_RGB24, surface.pixels,
                          surface.pitch, format, image.pixels.data(), image.width * 4);
        return image;
    }

    // For the usual format with alpha, pixman swaps and multiplies in one pass, many times faster.
    if (surface.format->format == SDL_PIXELFORMAT_ABGR8888) {
        const Pixman source(pixman_image_create_bits(PIXMAN_x8b8g8r8, surface.w, surface.h,
                                                     static_cast<std::uint32_t*>(surface.pixels),
                                                     surface.pitch));
        const Pixman alpha(pixman_image_create_bits(PIXMAN_a8b8g8r8, surface.w, surface.h,
                                                    static_cast<std::uint32_t*>(surface.pixels),
                                                    surface.pitch));
        pixman_image_composite32(PIXMAN_OP_OVER, source.get(), alpha.get(), wrap(image).get(), 0, 0,
                                 0, 0, 0, 0, surface.w, surface.h);
        return image;
    }

    const Surface plain(
        checked(SDL_ConvertSurfaceFormat(&surface, format, 0), "convert a picture"));

    SDL_PremultiplyAlpha(plain->w, plain->h, format, plain->pixels, plain->pitch, format,
                         image.pixels.data(), image.width * 4);
    return image;
}

}  // namespace starsweep
