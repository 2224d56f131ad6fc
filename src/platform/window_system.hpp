// What SDL does not pass on from X11, Wayland and Windows, and so must be asked of them directly.
#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "sdl.hpp"

namespace starsweep {

/// Make one as soon as video has started, and only one.
class WindowSystem {
public:
    WindowSystem();
    ~WindowSystem();

    /// X11 lets no program go on without its display, so `last_words` is called from the midst of
    /// whatever found it gone. Then the program ends.
    void when_lost(std::function<void()> last_words);

    /// Wayland's loss has to be asked after. If it is lost, the program ends in the same way.
    void check_connection(SDL_Window& window) const;

    /// A broken OpenGL driver causes X errors, which end the program except while `job` runs.
    void forgiving_errors(const std::function<void()>& job);

    /// SDL2 does not notice when an X11 window manager changes this.
    bool is_fullscreen(SDL_Window& window) const;

    void allow_screensaver(SDL_Window& window) const;

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

/// What the system says of the press that was last followed, beyond what SDL does.
class NativeKeys {
public:
    /// Give it every event, in order.
    void follow(const SDL_Event& event);

    /// Whether the key has been down since before the window got the focus. SDL takes its first
    /// repeat for a fresh press, except on Wayland, where it does not repeat.
    bool was_already_down(const SDL_KeyboardEvent& press) const;

    /// Whether it is the key at the top left, on X11.
    bool at_escape_place() const { return at_escape_place_; }

private:
    std::bitset<256> down_;  // by X11's numbers
    bool next_is_early_ = false;
    bool at_escape_place_ = false;
    Uint32 focused_at_ = 0;
};

bool driver_is(std::string_view name);

bool can_warp_pointer();

/// On Windows, the name of what Direct3D draws with in this window. Elsewhere, nothing.
std::string direct3d_adapter(SDL_Window& window);

}  // namespace starsweep
