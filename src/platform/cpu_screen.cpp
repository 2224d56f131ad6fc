#include "cpu_screen.hpp"

#include <span>

#include "window_system.hpp"

namespace starsweep {
namespace {

// For a browser's canvas. The compiler makes this many times as fast as SDL's own conversion.
void swap_red_and_blue(std::span<Uint32> pixels) {
    for (Uint32& pixel : pixels) {
        pixel = (pixel & 0xff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
    }
}

}  // namespace

CpuScreen::CpuScreen(SDL_Window& window) : window_(window) {
    // On these a point may be several pixels, yet SDL's surface has only one for each.
    if (driver_is("wayland") || driver_is("cocoa")) {
        renderer_.reset(checked(SDL_CreateRenderer(&window, -1, 0), "draw in the window"));
    }
}

PixelSize CpuScreen::pixels() const {
    if (!renderer_) {
        return {surface().w, surface().h};
    }

    PixelSize size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
}

void CpuScreen::present(const DrawList& list, CpuPainter& painter) {
    renderer_ ? present_texture(list, painter) : present_surface(list, painter);
}

SDL_Surface& CpuScreen::surface() const {
    return *checked(SDL_GetWindowSurface(&window_), "draw in the window");
}

void CpuScreen::present_surface(const DrawList& list, CpuPainter& painter) {
    SDL_Surface& target = surface();
    const Uint32 format = target.format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        painter.paint(list, static_cast<Uint32*>(target.pixels), target.w, target.h, target.pitch);
    } else if (format == SDL_PIXELFORMAT_BGR888) {
        painter.paint(list, static_cast<Uint32*>(target.pixels), target.w, target.h, target.pitch);
        swap_red_and_blue({static_cast<Uint32*>(target.pixels),
                           static_cast<std::size_t>(target.h * target.pitch / 4)});
    } else {
        const Image frame = painter.paint(list, target.w, target.h);
        SDL_ConvertPixels(target.w, target.h, SDL_PIXELFORMAT_RGB888, frame.pixels.data(),
                          target.w * 4, format, target.pixels, target.pitch);
    }
    SDL_UpdateWindowSurface(&window_);
}

void CpuScreen::present_texture(const DrawList& list, CpuPainter& painter) {
    const PixelSize size = pixels();
    if (size != texture_size_) {
        texture_.reset(
            checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                      SDL_TEXTUREACCESS_STREAMING, size.width, size.height),
                    "draw in the window"));
        texture_size_ = size;
    }

    void* memory = nullptr;
    int bytes_per_row = 0;
    SDL_LockTexture(texture_.get(), nullptr, &memory, &bytes_per_row);
    painter.paint(list, static_cast<Uint32*>(checked(memory, "draw in the window")), size.width,
                  size.height, bytes_per_row);
    SDL_UnlockTexture(texture_.get());

    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace starsweep
