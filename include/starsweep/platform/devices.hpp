// The keyboard, the mouse, a touch screen and the pads, as one stream of events.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "starsweep/files/profile/joystick_maps.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/view/draw/draw_list.hpp"

namespace starsweep {

ButtonNames button_names();

enum class PointerUse {
    pointing,  ///< at a menu
    playing,   ///< a game is running, but the pointer may leave the window
    confined,  ///< it flies a ship, and may not
};

/// Make it after the window.
class Devices {
public:
    Devices();
    ~Devices();

    /// What has happened since the last call. `density` is the window's pixels to a point.
    std::vector<Event> poll(float density);

    /// The same, one at a time, so that if handling one moves the pointer the rest allow for it.
    void poll(float density, const std::function<void(const Event&)>& handle);

    /// What is printed on a button.
    std::string label(Device device, const std::string& button) const;

    /// Follows any change to the joysticks that the player has mapped.
    void use(const JoystickMaps& maps);

    /// A key that is bound keeps the name of its place, though the layout makes it Backspace, say.
    void set_bindings(const Bindings& bindings);

    void rumble(std::size_t player, float strength) const;

    /// Text is asked for only while it is wanted, or an input method could swallow the ship's keys.
    void set_typing(bool typing);

    /// Call it every frame.
    void set_pointer(PointerUse use, bool shown);

    /// Later `PointerEvent`s go on from this place.
    void put_pointer(Vec2 pixel);

    /// Adds the pointer to a frame, if the system's own could not be put where it belongs.
    void draw_pointer(DrawList& list) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starsweep
