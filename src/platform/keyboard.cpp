#include "keyboard.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace starsweep {
namespace {

// SDL renames these to suit the system as video starts, which is after the settings are read.
// The last has a name only in sdl2-compat.
constexpr std::array<std::pair<SDL_Scancode, const char*>, 6> steady_names{{
    {SDL_SCANCODE_LALT, "Left Alt"},
    {SDL_SCANCODE_RALT, "Right Alt"},
    {SDL_SCANCODE_LGUI, "Left GUI"},
    {SDL_SCANCODE_RGUI, "Right GUI"},
    {SDL_SCANCODE_APPLICATION, "Menu"},
    {SDL_SCANCODE_NONUSBACKSLASH, "NonUSBackslash"},
}};

std::string name_of_place(SDL_Scancode place) {
    for (const auto& [code, name] : steady_names) {
        if (code == place) {
            return name;
        }
    }

    // Nor does SDL2 name the extra keys of Japanese, Korean and Brazilian keyboards.
    if (place >= SDL_SCANCODE_INTERNATIONAL1 && place <= SDL_SCANCODE_INTERNATIONAL9) {
        return "International " + std::to_string(place - SDL_SCANCODE_INTERNATIONAL1 + 1);
    }
    if (place >= SDL_SCANCODE_LANG1 && place <= SDL_SCANCODE_LANG9) {
        return "Language " + std::to_string(place - SDL_SCANCODE_LANG1 + 1);
    }
    return SDL_GetScancodeName(place);
}

SDL_Scancode place_called(const std::string& key) {
    for (const auto& [code, name] : steady_names) {
        if (name == key) {
            return code;
        }
    }
    return SDL_GetScancodeFromName(key.c_str());
}

// Besides the reserved keys, these have jobs in the menus and the viewer.
bool has_fixed_job(std::string_view key) {
    constexpr std::array others{"Return", "Keypad Enter", "Backspace", "Delete",
                                "Tab",    "PageUp",       "PageDown"};
    return reserved_key(key) || std::ranges::find(others, key) != others.end();
}

ButtonEvent key_event(const std::string& name, const SDL_KeyboardEvent& key) {
    return {.device = Device::keyboard,
            .name = name,
            .down = key.state == SDL_PRESSED,
            .alt = (key.keysym.mod & KMOD_ALT) != 0};
}

}  // namespace

void Keyboard::translate(const SDL_Event& event, std::vector<Event>& events) {
    native_keys_.follow(event);

    if (event.type == SDL_KEYDOWN) {
        press(event.key, events);
    } else if (event.type == SDL_KEYUP) {
        release(event.key, events);
    } else if (event.type == SDL_TEXTINPUT && !std::exchange(ignore_text_, false)) {
        events.emplace_back(TextEvent{event.text.text});
    }
}

void Keyboard::press(const SDL_KeyboardEvent& key, std::vector<Event>& events) {
    if (key.repeat != 0) {
        const auto held = held_.find(key.keysym.scancode);
        ignore_text_ = held == held_.end() || !held->second.repeats;
        if (!ignore_text_) {
            events.emplace_back(RepeatEvent{held->second.name});
        }
        return;
    }

    ignore_text_ = native_keys_.was_already_down(key);

    // When Escape and Caps Lock are swapped, SDL2 gives both keys the place of the one and the
    // meaning of the other.
    const SDL_Scancode place = key.keysym.scancode;
    const bool muddled = native_keys_.at_escape_place() && place != SDL_SCANCODE_ESCAPE;
    const std::string name = muddled ? name_of_place(place) : name_of(place, key.keysym.sym);
    if (!ignore_text_ && !name.empty()) {
        held_[place] = {name};
        events.emplace_back(key_event(name, key));
    }
}

void Keyboard::release(const SDL_KeyboardEvent& key, std::vector<Event>& events) {
    ignore_text_ = false;
    if (const auto held = held_.extract(key.keysym.scancode)) {
        events.emplace_back(key_event(held.mapped().name, key));
    }
}

// A key is named for its place, unless the player's layout moves a fixed job to it or from it.
std::string Keyboard::name_of(SDL_Scancode place, SDL_Keycode meaning) const {
    std::string by_place = name_of_place(place);
    std::string by_meaning = name_of_place(SDL_GetScancodeFromName(SDL_GetKeyName(meaning)));

    const bool flies_ship = !typing_ && bindings_.find(Device::keyboard, by_place, 0);
    if (by_meaning.empty() || (flies_ship && !reserved_key(by_meaning))) {
        return by_place;
    }
    return has_fixed_job(by_place) || has_fixed_job(by_meaning) ? by_meaning : by_place;
}

void Keyboard::set_typing(bool typing) {
    // A key that is still down from the game must not fill the name with its letter.
    if (std::exchange(typing_, typing) != typing) {
        for (auto& [place, held] : held_) {
            held.repeats = false;
        }
    }

    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
        typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

std::string Keyboard::label(const std::string& key) const {
    if (key == "Return") {
        return "Enter";
    }

    const SDL_Scancode place = place_called(key);
    const SDL_Keycode meaning = SDL_GetKeyFromScancode(place);
    const std::string printed = SDL_GetKeyName(meaning);
    return printed.empty() || name_of(place, meaning) != key ? key : printed;
}

std::vector<std::string> Keyboard::key_names() {
    std::vector<std::string> names;
    for (int place = 0; place < SDL_NUM_SCANCODES; ++place) {
        if (std::string name = name_of_place(static_cast<SDL_Scancode>(place)); !name.empty()) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

}  // namespace starsweep
