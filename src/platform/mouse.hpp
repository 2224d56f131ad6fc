// The mouse, and the pointer that it moves.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starsweep/platform/devices.hpp"

#include "sdl.hpp"

namespace starsweep {

/// Wayland and browsers let no program move the system's pointer. There `put` hides it, and a
/// stand-in is moved by the same steps until the mouse is next wanted for pointing.
class Mouse {
public:
    /// Give it every event. It adds what the event means, if that is about the mouse.
    void translate(const SDL_Event& event, float density, std::vector<Event>& events);

    void put(Vec2 pixel);
    void use(PointerUse use, bool shown);
    void draw_stand_in(DrawList& list) const;

    static std::vector<std::string> button_names();

private:
    void follow_window(const SDL_WindowEvent& event);
    void move(const SDL_MouseMotionEvent& motion, std::vector<Event>& events);
    void click(const SDL_MouseButtonEvent& button, std::vector<Event>& events) const;
    void move_stand_in(Vec2 step, std::vector<Event>& events);

    Uint32 window_id_ = 0;
    float density_ = 1;
    bool shown_ = false;

    std::optional<Vec2> place_;     // of the system's pointer, in points
    std::optional<Vec2> stand_in_;  // in pixels
    bool window_moved_ = true;      // since the pointer was last heard of
};

}  // namespace starsweep
