#include "placer.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {
namespace {

constexpr Uint64 lasting_milliseconds = 400;

bool has_displays() {
    return !driver_is("dummy") && !driver_is("offscreen");
}

// Wayland neither tells a window where it is nor lets it choose.
bool has_positions() {
    return has_displays() && !driver_is("wayland");
}

// The usable part of the display that holds most of the window, if any holds some.
std::optional<SDL_Rect> room_around(const Placement& placement) {
    if (!placement.x || !placement.y || !has_positions()) {
        return std::nullopt;
    }

    const SDL_Rect area{*placement.x, *placement.y, placement.size.width, placement.size.height};
    std::optional<SDL_Rect> best;
    int most_shared = 0;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        SDL_Rect room{};
        SDL_Rect shared{};
        SDL_GetDisplayUsableBounds(display, &room);
        if (SDL_IntersectRect(&area, &room, &shared) == SDL_TRUE &&
            shared.w * shared.h > most_shared) {
            most_shared = shared.w * shared.h;
            best = room;
        }
    }
    return best;
}

// Windows counts in pixels however far a display is scaled, so a first window would be small.
int scaled_for_display(int length) {
    constexpr float unscaled_dpi = 96;
    float dpi = unscaled_dpi;
    SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr);
    return static_cast<int>(static_cast<float>(length) * dpi / unscaled_dpi);
}

Placement fitted_to_displays(Placement placement) {
    PixelSize& size = placement.size;
    if (driver_is("windows") && !placement.x) {
        size = {scaled_for_display(size.width), scaled_for_display(size.height)};
    }
    size = {std::max(size.width, smallest_window_width),
            std::max(size.height, smallest_window_height)};

    const std::optional<SDL_Rect> home = room_around(placement);
    SDL_Rect room = home.value_or(SDL_Rect{0, 0, size.width, size.height});
    if (!home && has_displays()) {
        SDL_GetDisplayUsableBounds(0, &room);
    }
    size = {std::min(size.width, room.w), std::min(size.height, room.h)};

    if (home) {
        placement.x = std::clamp(*placement.x, room.x, room.x + room.w - size.width);
        placement.y = std::clamp(*placement.y, room.y, room.y + room.h - size.height);
    } else if (has_positions()) {
        placement.x = placement.y = std::nullopt;
    }
    return placement;
}

// A window manager may put the corner of its frame where the corner of the picture was asked for,
// and the window would creep across the screen from one launch to the next.
void allow_for_frame(SDL_Window& window, const Placement& placement) {
    const std::optional<SDL_Rect> room = room_around(placement);
    if (!room) {
        return;
    }

    SDL_PumpEvents();
    int title_height = 0;
    SDL_GetWindowBordersSize(&window, &title_height, nullptr, nullptr, nullptr);
    const int wanted_y = std::max(*placement.y, room->y + title_height);

    int x = 0;
    int y = 0;
    SDL_GetWindowPosition(&window, &x, &y);
    if (x != *placement.x || y != wanted_y) {
        SDL_SetWindowPosition(&window, *placement.x, wanted_y);
    }
}

}  // namespace

Placer::Placer(const Settings& settings)
    : placement_(fitted_to_displays({.size = {settings.window_width, settings.window_height},
                                     .x = settings.window_x,
                                     .y = settings.window_y,
                                     .maximised = settings.maximised,
                                     .fullscreen = settings.fullscreen})) {}

SDL_Rect Placer::area() const {
    constexpr int centred = SDL_WINDOWPOS_CENTERED;
    const bool placed = room_around(placement_).has_value();
    return {placed ? *placement_.x : centred, placed ? *placement_.y : centred,
            placement_.size.width, placement_.size.height};
}

void Placer::show(SDL_Window& window) {
    SDL_SetWindowMinimumSize(&window, std::min(smallest_window_width, placement_.size.width),
                             std::min(smallest_window_height, placement_.size.height));
    SDL_ShowWindow(&window);
    allow_for_frame(window, placement_);
    set_fullscreen(window, placement_.fullscreen);
}

void Placer::set_fullscreen(SDL_Window& window, bool fullscreen) {
    SDL_SetWindowFullscreen(&window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!fullscreen && placement_.maximised) {
        SDL_MaximizeWindow(&window);
    }
    placement_.fullscreen = fullscreen;
    awaiting_fullscreen_ = true;
    latest_since_ = SDL_GetTicks64();
}

void Placer::follow(SDL_Window& window, const WindowSystem& system, bool at_once) {
    if ((SDL_GetWindowFlags(&window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0) {
        return;
    }

    const bool fullscreen = system.is_fullscreen(window);
    if (fullscreen == placement_.fullscreen) {
        awaiting_fullscreen_ = false;
    } else if (!awaiting_fullscreen_) {
        set_fullscreen(window, fullscreen);  // so that SDL agrees
    }

    const Placement seen = seen_in(window);
    if (std::exchange(latest_, seen) != seen) {
        latest_since_ = SDL_GetTicks64();
    }
    if (at_once || SDL_GetTicks64() - latest_since_ >= lasting_milliseconds) {
        placement_ = seen;
    }
}

Placement Placer::seen_in(SDL_Window& window) const {
    Placement seen = placement_;
    if (seen.fullscreen || awaiting_fullscreen_ || !has_displays()) {
        return seen;
    }

    seen.maximised = (SDL_GetWindowFlags(&window) & SDL_WINDOW_MAXIMIZED) != 0;
    if (!seen.maximised) {
        SDL_GetWindowSize(&window, &seen.size.width, &seen.size.height);
        if (has_positions()) {
            SDL_GetWindowPosition(&window, &seen.x.emplace(), &seen.y.emplace());
        }
    }
    return seen;
}

}  // namespace starsweep
