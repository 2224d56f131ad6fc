#include "starsweep/platform/devices.hpp"

#include <array>
#include <optional>
#include <set>
#include <utility>

#include "pads.hpp"

namespace starsweep {
namespace {

// In the order of SDL's numbers, which begin at 1.
constexpr std::array<const char*, 5> mouse_names{"left", "middle", "right", "back", "forward"};

// A key that is held as focus returns shows up as a fresh press, as late as its first repeat. So
// for this long a press is in doubt: it counts when it is let go, and not at all if it repeats.
constexpr Uint32 doubt_milliseconds = 1000;

}  // namespace

ButtonNames button_names() {
    std::vector<std::string> keys;
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        if (const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
            *name != '\0') {
            keys.emplace_back(name);
        }
    }
    return {keys, {mouse_names.begin(), mouse_names.end()}, Pads::button_names()};
}

struct Devices::State {
    void translate_key(const SDL_KeyboardEvent& key, std::vector<Event>& events) {
        const SDL_Scancode code = key.keysym.scancode;
        ButtonEvent button{.device = Device::keyboard,
                           .name = SDL_GetScancodeName(code),
                           .alt = (key.keysym.mod & KMOD_ALT) != 0};

        repeating = key.repeat != 0;
        if (repeating || button.name.empty()) {
            in_doubt.erase(code);
        } else if (key.state == SDL_RELEASED) {
            if (in_doubt.erase(code) > 0) {
                events.emplace_back(button);
            }
            button.down = false;
            events.emplace_back(button);
        } else if (returned_at && key.timestamp - *returned_at < doubt_milliseconds) {
            in_doubt.insert(code);
        } else {
            events.emplace_back(button);
        }
    }

    void translate_window(const SDL_WindowEvent& window, std::vector<Event>& events) {
        if (window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            window.event == SDL_WINDOWEVENT_MINIMIZED) {
            away = true;
            in_doubt.clear();
            events.emplace_back(AwayEvent{});
        } else if (window.event == SDL_WINDOWEVENT_FOCUS_GAINED && std::exchange(away, false)) {
            returned_at = window.timestamp;
        } else if (window.event == SDL_WINDOWEVENT_SHOWN || window.event == SDL_WINDOWEVENT_MOVED ||
                   window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            window_moved = true;
        }
        events.emplace_back(ExposeEvent{});
    }

    void translate(const SDL_Event& event, float density, std::vector<Event>& events) {
        const auto pointer_at = [density](int x, int y) {
            return PointerEvent{Vec2{static_cast<float>(x), static_cast<float>(y)} * density};
        };

        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return translate_key(event.key, events);
        case SDL_WINDOWEVENT:
            return translate_window(event.window, events);
        case SDL_TEXTINPUT:
            if (!std::exchange(repeating, false)) {
                events.emplace_back(TextEvent{event.text.text});
            }
            return;
        case SDL_MOUSEMOTION:
            // A window that appears under a resting mouse must not hand it the ship.
            if (!window_moved) {
                events.emplace_back(pointer_at(event.motion.x, event.motion.y));
            }
            return;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button >= 1 && event.button.button <= mouse_names.size()) {
                events.emplace_back(pointer_at(event.button.x, event.button.y));
                events.emplace_back(ButtonEvent{Device::mouse,
                                                mouse_names[event.button.button - 1U],
                                                event.button.state == SDL_PRESSED});
            }
            return;
        case SDL_MOUSEWHEEL:
            events.emplace_back(WheelEvent{event.wheel.y});
            return;
        case SDL_KEYMAPCHANGED:
        case SDL_RENDER_DEVICE_RESET:
        case SDL_RENDER_TARGETS_RESET:
            events.emplace_back(ExposeEvent{});
            return;
        case SDL_QUIT:
            events.emplace_back(QuitEvent{});
            return;
        default:
            pads.translate(event, events);
        }
    }

    Pads pads;
    bool away = false;
    std::optional<Uint32> returned_at;
    std::set<SDL_Scancode> in_doubt;
    bool repeating = false;
    bool window_moved = false;  // during this poll
};

Devices::Devices() : state_(std::make_unique<State>()) {}

Devices::~Devices() = default;

std::vector<Event> Devices::poll(float density) {
    state_->window_moved = false;

    std::vector<Event> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        state_->translate(event, density, events);
    }
    return events;
}

std::string Devices::label(Device device, const std::string& button) const {
    if (device == Device::pad) {
        return state_->pads.label(button);
    }
    if (device == Device::mouse || button == "Return") {
        return device == Device::mouse ? button : "Enter";
    }

    const char* printed =
        SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(button.c_str())));
    return *printed == '\0' ? button : printed;
}

void Devices::use(const JoystickMaps& maps) {
    state_->pads.use(maps);
}

void Devices::rumble(std::size_t player, float strength) const {
    state_->pads.rumble(player, strength);
}

void Devices::set_typing(bool typing) {
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
        typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Devices::show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

}  // namespace starsweep
