#include "starsweep/platform/devices.hpp"

#include "starsweep/files/io/disk.hpp"

#include "keyboard.hpp"
#include "mouse.hpp"
#include "pads.hpp"

namespace starsweep {
namespace {

// A trackpad reports fingers too, but they are not on the picture.
void translate_finger(const SDL_TouchFingerEvent& finger, float density,
                      std::vector<Event>& events) {
    SDL_Window* window = SDL_GetWindowFromID(finger.windowID);
    if (window == nullptr || SDL_GetTouchDeviceType(finger.touchId) != SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }

    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    const Vec2 place{finger.x * static_cast<float>(width), finger.y * static_cast<float>(height)};

    using enum TouchEvent::Phase;
    const auto phase = finger.type == SDL_FINGERDOWN ? down
                       : finger.type == SDL_FINGERUP ? up
                                                     : move;
    events.emplace_back(TouchEvent{phase, finger.fingerId, place * density});
}

}  // namespace

ButtonNames button_names() {
    return {Keyboard::key_names(), Mouse::button_names(), Pads::button_names()};
}

struct Devices::State {
    void translate(const SDL_Event& event, float density, std::vector<Event>& events) {
        keyboard.translate(event, events);
        mouse.translate(event, density, events);

        switch (event.type) {
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
                events.emplace_back(AwayEvent{});
            }
            events.emplace_back(ExposeEvent{});
            return;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            return translate_finger(event.tfinger, density, events);
        case SDL_KEYMAPCHANGED:
        case SDL_RENDER_DEVICE_RESET:
        case SDL_RENDER_TARGETS_RESET:
            events.emplace_back(ExposeEvent{});
            return;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
            // The name is ours to free, even when it is text that we have no use for.
            if (const Handle<char, SDL_free> name(event.drop.file);
                name && event.type == SDL_DROPFILE) {
                events.emplace_back(DropEvent{path_of(name.get())});
            }
            return;
        case SDL_QUIT:
            events.emplace_back(QuitEvent{});
            return;
        default:
            pads.translate(event, events);
        }
    }

    Keyboard keyboard;
    Mouse mouse;
    Pads pads;
};

Devices::Devices() : state_(std::make_unique<State>()) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
}

Devices::~Devices() = default;

void Devices::poll(float density, const std::function<void(const Event&)>& handle) {
    // The keyboard needs these, and sdl2-compat turns them off whenever a part of SDL starts.
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);

    std::vector<Event> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0; events.clear()) {
        state_->translate(event, density, events);
        for (const Event& meaning : events) {
            handle(meaning);
        }
    }
}

std::vector<Event> Devices::poll(float density) {
    std::vector<Event> events;
    poll(density, [&events](const Event& event) { events.push_back(event); });
    return events;
}

std::string Devices::label(Device device, const std::string& button) const {
    if (device == Device::pad) {
        return state_->pads.label(button);
    }
    return device == Device::mouse ? button : state_->keyboard.label(button);
}

void Devices::use(const JoystickMaps& maps) {
    state_->pads.use(maps);
}

void Devices::set_bindings(const Bindings& bindings) {
    state_->keyboard.use(bindings);
}

void Devices::rumble(std::size_t player, float strength) const {
    state_->pads.rumble(player, strength);
}

void Devices::set_typing(bool typing) {
    state_->keyboard.set_typing(typing);
}

void Devices::set_pointer(PointerUse use, bool shown) {
    state_->mouse.use(use, shown);
}

void Devices::put_pointer(Vec2 pixel) {
    state_->mouse.put(pixel);
}

void Devices::draw_pointer(DrawList& list) const {
    state_->mouse.draw_stand_in(list);
}

}  // namespace starsweep
