// In a browser the window is the page's canvas, and the page decides its size.
#include "placer.hpp"

#include "page.hpp"

namespace starsweep {

// The saved size and place are left as they are, since the file may be taken to a desktop.
Placer::Placer(const Settings& settings)
    : placement_{.size = {settings.window_width, settings.window_height},
                 .x = settings.window_x,
                 .y = settings.window_y,
                 .maximised = settings.maximised,
                 .fullscreen = settings.fullscreen} {}

SDL_Rect Placer::area() const {
    return {0, 0, page_width(), page_height()};
}

void Placer::show(SDL_Window& window) {
    SDL_ShowWindow(&window);
}

void Placer::set_fullscreen(SDL_Window& /*window*/, bool fullscreen) {
    page_set_fullscreen(fullscreen);
    placement_.fullscreen = fullscreen;
}

void Placer::follow(SDL_Window& window, const WindowSystem& /*system*/, bool /*at_once*/) {
    placement_.fullscreen = page_is_fullscreen();

    PixelSize size;
    SDL_GetWindowSize(&window, &size.width, &size.height);
    if (const SDL_Rect room = area(); size != PixelSize{room.w, room.h}) {
        SDL_SetWindowSize(&window, room.w, room.h);
    }
}

}  // namespace starsweep
