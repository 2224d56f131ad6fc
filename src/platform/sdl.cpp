#include "sdl.hpp"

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

    const Surface plain(
        checked(SDL_ConvertSurfaceFormat(&surface, format, 0), "convert a picture"));

    SDL_PremultiplyAlpha(plain->w, plain->h, format, plain->pixels, plain->pitch, format,
                         image.pixels.data(), image.width * 4);
    return image;
}

}  // namespace starsweep
