// Game pads and joysticks, as the buttons and the stick of each player.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "starsweep/files/profile/joystick_maps.hpp"
#include "starsweep/screens/input/events.hpp"

#include "joystick.hpp"
#include "sdl.hpp"
#include "seating.hpp"

namespace starsweep {

/// The player's maps are applied here and never given to SDL, which cannot take a mapping back.
class Pads {
public:
    Pads();

    /// Adds what the event means, if it is about a pad.
    void translate(const SDL_Event& event, std::vector<Event>& events);

    /// What comes of a change is told by the next poll.
    void use(const JoystickMaps& maps);

    void rumble(std::size_t player, float strength) const;

    /// What is printed on that button of the pad last used.
    std::string label(const std::string& button) const;

    static std::vector<std::string> button_names();

private:
    struct Pad {
        Joystick joystick;
        Handle<SDL_GameController, SDL_GameControllerClose> controller;  // if SDL has a mapping
        std::optional<JoystickMap> map{};                                // which this overrides
        std::set<std::string> down{};
        std::set<std::string> told{};  // those of them that its present player saw go down
        Vec2 stick{};

        bool mapped() const { return controller || map; }
    };

    void dispatch(const SDL_Event& event);
    void take_stock();
    void plug(int device);
    void remap(Pad& pad);
    void unseat(Pad& pad);

    void follow_joystick(Pad& pad, const SDL_Event& event);
    void follow_controller(Pad& pad, const SDL_Event& event);
    void set_button(Pad& pad, const std::string& name, bool down);
    void set_stick(Pad& pad, Vec2 stick);
    void let_go(Pad& pad);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    Uint32 wake_up_ = SDL_RegisterEvents(1);
    std::map<int, Pad> pads_;  // by id
    Seating seating_;
    JoystickMaps maps_;
    std::vector<Event> news_;
    SDL_GameControllerType last_used_ = SDL_CONTROLLER_TYPE_UNKNOWN;
};

}  // namespace starsweep
