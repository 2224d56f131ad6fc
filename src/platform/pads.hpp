// Game pads: who has which, as they come and go.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "starsweep/files/joystick_maps.hpp"
#include "starsweep/screens/events.hpp"

#include "sdl.hpp"

namespace starsweep {

class Pads {
public:
    /// Adds what the event means, if it is about a pad.
    void translate(const SDL_Event& event, std::vector<Event>& events);

    void use(const JoystickMaps& maps);

    void rumble(std::size_t player, float strength) const;

    /// What is printed on that button of the pad last used.
    std::string label(const std::string& button) const;

    static std::vector<std::string> button_names();

private:
    struct Seat {
        Handle<SDL_GameController, SDL_GameControllerClose> pad;
        std::string model;  // these two outlast the pad, so that it is known when it comes back
        std::string serial;
        Vec2 stick;
        std::array<bool, 2> triggers{};
    };

    void plug(int device, std::vector<Event>& events);
    void move_axis(std::size_t seat, const SDL_ControllerAxisEvent& motion,
                   std::vector<Event>& events);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::array<Seat, 4> seats_;  // the third and fourth double for the first and second players
    SDL_GameControllerType last_used_ = SDL_CONTROLLER_TYPE_UNKNOWN;
};

}  // namespace starsweep
