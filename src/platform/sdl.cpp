#include "sdl.hpp"

namespace starsweep {

Image image_from(SDL_Surface& surface) {
    constexpr Uint32 format = SDL_PIXELFORMAT_ARGB8888;
    const Surface plain(
        checked(SDL_ConvertSurfaceFormat(&surface, format, 0), "convert a picture"));

    Image image(plain->w, plain->h);
    SDL_PremultiplyAlpha(plain->w, plain->h, format, plain->pixels, plain->pitch, format,
                         image.pixels.data(), image.width * 4);
    return image;
}

}  // namespace starsweep
