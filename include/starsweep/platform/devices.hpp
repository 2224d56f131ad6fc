// The keyboard, the mouse and the pads, as one stream of events.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "starsweep/files/joystick_maps.hpp"
#include "starsweep/screens/events.hpp"

namespace starsweep {

ButtonNames button_names();

/// Make it after the window.
class Devices {
public:
    Devices();
    ~Devices();

    /// What has happened since the last call. `density` is the window's pixels to a point.
    std::vector<Event> poll(float density);

    /// What is printed on a button.
    std::string label(Device device, const std::string& button) const;

    /// Follows any change to the joysticks that the player has mapped.
    void use(const JoystickMaps& maps);

    void rumble(std::size_t player, float strength) const;

    /// Text is asked for only while it is wanted, or an input method could swallow the ship's keys.
    void set_typing(bool typing);
    void show_pointer(bool shown);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starsweep
