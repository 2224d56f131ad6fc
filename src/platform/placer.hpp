// Puts the window where it was left, and follows what the player and the desktop then do to it.
#pragma once

#include <optional>

#include "starsweep/platform/window.hpp"

#include "sdl.hpp"
#include "window_system.hpp"

namespace starsweep {

class Placer {
public:
    /// The saved place is fitted to the displays that there are now.
    explicit Placer(const Settings& settings);

    /// Where to make a window. It may hold SDL_WINDOWPOS_CENTERED.
    SDL_Rect area() const;

    void show(SDL_Window& window);
    void set_fullscreen(SDL_Window& window, bool fullscreen);

    /// Call it every frame. A new size or place is taken once it has lasted, since a window passes
    /// through several on its way to being maximised. `at_once` takes it as it is.
    void follow(SDL_Window& window, const WindowSystem& system, bool at_once);

    const Placement& placement() const { return placement_; }

private:
    Placement seen_in(SDL_Window& window) const;

    Placement placement_;
    Placement latest_;
    Uint64 latest_since_ = 0;
    bool awaiting_fullscreen_ = false;  // the desktop has yet to act on our last request
};

}  // namespace starsweep
