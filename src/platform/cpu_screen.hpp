// Shows what the CPU painter paints in a window, at the display's full resolution.
#pragma once

#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/window.hpp"

#include "sdl.hpp"

namespace starsweep {

class CpuScreen {
public:
    explicit CpuScreen(SDL_Window& window);

    PixelSize pixels() const;
    void present(const DrawList& list, CpuPainter& painter);

private:
    SDL_Surface& surface() const;
    void present_surface(const DrawList& list, CpuPainter& painter);
    void present_texture(const DrawList& list, CpuPainter& painter);

    SDL_Window& window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;  // only where a surface will not do
    Handle<SDL_Texture, SDL_DestroyTexture> texture_;
    PixelSize texture_size_;
};

}  // namespace starsweep
