// The keyboard: what its keys are called, and which presses count.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "starsweep/screens/input/events.hpp"

#include "sdl.hpp"
#include "window_system.hpp"

namespace starsweep {

class Keyboard {
public:
    /// Give it every event. It adds what the event means, if that is about a key.
    void translate(const SDL_Event& event, std::vector<Event>& events);

    void use(const Bindings& bindings) { bindings_ = bindings; }
    void set_typing(bool typing);

    /// What is printed on the key.
    std::string label(const std::string& key) const;

    /// They are the same on every system, and before and after video starts.
    static std::vector<std::string> key_names();

private:
    struct Held {
        std::string name;  // as it was pressed, in case the layout changes before it is let go
        bool repeats = true;
    };

    void press(const SDL_KeyboardEvent& key, std::vector<Event>& events);
    void release(const SDL_KeyboardEvent& key, std::vector<Event>& events);
    std::string name_of(SDL_Scancode place, SDL_Keycode meaning) const;

    Bindings bindings_;
    NativeKeys native_keys_;
    std::map<SDL_Scancode, Held> held_;
    bool typing_ = false;
    bool ignore_text_ = false;  // because the press that it follows was ignored
};

}  // namespace starsweep
