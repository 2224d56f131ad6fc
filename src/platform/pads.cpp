#include "pads.hpp"

#include <algorithm>
#include <map>

namespace starsweep {
namespace {

constexpr std::array<const char*, 2> trigger_names{"lefttrigger", "righttrigger"};

// A trigger goes down past the first and up below the second, so that it does not chatter.
constexpr float trigger_down = 0.5F;
constexpr float trigger_up = 0.3F;

constexpr Uint32 rumble_milliseconds = 260;

std::string model_of(SDL_GameController* pad) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad)), text.data(),
                              static_cast<int>(text.size()));
    return text.data();
}

std::string serial_of(SDL_GameController* pad) {
    const char* serial = SDL_GameControllerGetSerial(pad);
    return serial == nullptr ? "" : serial;
}

}  // namespace

void Pads::translate(const SDL_Event& event, std::vector<Event>& events) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plug(event.cdevice.which, events);
        return;
    }
    if (event.type < SDL_CONTROLLERAXISMOTION || event.type > SDL_CONTROLLERDEVICEREMOVED) {
        return;
    }

    // Every pad event has the pad's id in the same place.
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which);
    auto seat = std::ranges::find(seats_, pad, [](const Seat& taken) { return taken.pad.get(); });
    if (pad == nullptr || seat == seats_.end()) {
        return;
    }

    const auto index = static_cast<std::size_t>(seat - seats_.begin());
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        *seat = {nullptr, seat->model, seat->serial, {}, {}};
        events.emplace_back(PadEvent{index % max_players, false});
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        move_axis(index, event.caxis, events);
    } else if (const char* name = SDL_GameControllerGetStringForButton(
                   static_cast<SDL_GameControllerButton>(event.cbutton.button))) {
        last_used_ = SDL_GameControllerGetType(pad);
        events.emplace_back(ButtonEvent{Device::pad, name, event.cbutton.state == SDL_PRESSED,
                                        index % max_players});
    }
}

void Pads::plug(int device, std::vector<Event>& events) {
    Handle<SDL_GameController, SDL_GameControllerClose> pad(SDL_GameControllerOpen(device));
    if (!pad || std::ranges::find(seats_, pad, &Seat::pad) != seats_.end()) {
        return;
    }

    // The free seat that it left, or else the first free one.
    const std::string model = model_of(pad.get());
    const std::string serial = serial_of(pad.get());
    auto seat = std::ranges::max_element(seats_, {}, [&](const Seat& place) {
        return place.pad ? 0 : place.model != model ? 1 : place.serial != serial ? 2 : 3;
    });

    if (!seat->pad) {
        *seat = {std::move(pad), model, serial, {}, {}};
        events.emplace_back(
            PadEvent{static_cast<std::size_t>(seat - seats_.begin()) % max_players, true});
    }
}

void Pads::move_axis(std::size_t seat, const SDL_ControllerAxisEvent& motion,
                     std::vector<Event>& events) {
    const float value = std::max(static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    const std::size_t player = seat % max_players;

    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTX || motion.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        Vec2& stick = seats_[seat].stick;
        (motion.axis == SDL_CONTROLLER_AXIS_LEFTX ? stick.x : stick.y) = value;
        events.emplace_back(StickEvent{player, stick});
    } else if (motion.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const std::size_t side = motion.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : 1;
        bool& down = seats_[seat].triggers[side];
        if (down ? value < trigger_up : value > trigger_down) {
            down = !down;
            events.emplace_back(ButtonEvent{Device::pad, trigger_names[side], down, player});
        }
    }
}

void Pads::use(const JoystickMaps& /*maps*/) {}

void Pads::rumble(std::size_t player, float strength) const {
    for (std::size_t seat = player; seat < seats_.size(); seat += max_players) {
        if (seats_[seat].pad) {
            const auto level = static_cast<Uint16>(0xffff * std::clamp(strength, 0.0F, 1.0F));
            SDL_GameControllerRumble(seats_[seat].pad.get(), level, level, rumble_milliseconds);
        }
    }
}

std::string Pads::label(const std::string& button) const {
    // On most pads, and on a PlayStation's.
    static const std::map<std::string_view, std::array<const char*, 2>> labels{
        {"a", {"A", "Cross"}},           {"b", {"B", "Circle"}},
        {"x", {"X", "Square"}},          {"y", {"Y", "Triangle"}},
        {"leftshoulder", {"LB", "L1"}},  {"rightshoulder", {"RB", "R1"}},
        {"lefttrigger", {"LT", "L2"}},   {"righttrigger", {"RT", "R2"}},
        {"leftstick", {"LS", "L3"}},     {"rightstick", {"RS", "R3"}},
        {"start", {"Start", "Options"}}, {"back", {"Back", "Share"}},
        {"dpup", {"Up", "Up"}},          {"dpdown", {"Down", "Down"}},
        {"dpleft", {"Left", "Left"}},    {"dpright", {"Right", "Right"}},
    };

    const bool playstation = last_used_ == SDL_CONTROLLER_TYPE_PS3 ||
                             last_used_ == SDL_CONTROLLER_TYPE_PS4 ||
                             last_used_ == SDL_CONTROLLER_TYPE_PS5;
    const auto found = labels.find(button);
    return found == labels.end() ? button : found->second[playstation ? 1 : 0];
}

std::vector<std::string> Pads::button_names() {
    std::vector<std::string> names(trigger_names.begin(), trigger_names.end());
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        names.emplace_back(
            SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button)));
    }
    return names;
}

}  // namespace starsweep
