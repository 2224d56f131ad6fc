#include "pads.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "starsweep/screens/input/player_input.hpp"

namespace starsweep {
namespace {

constexpr std::array<const char*, 2> trigger_names{"lefttrigger", "righttrigger"};

// A trigger goes down past the first and up below the second, so that it does not chatter.
constexpr float trigger_down = 0.5F;
constexpr float trigger_up = 0.3F;

constexpr Uint32 rumble_milliseconds = 260;

Vec2 mapped_stick(const JoystickMap& map, const JoystickState& state) {
    const auto push = [&](std::size_t part) {
        return map.controls[part] ? state.strength(*map.controls[part]) : 0;
    };
    return {push(pad_part::right) - push(pad_part::left),
            push(pad_part::down) - push(pad_part::up)};
}

std::set<std::string> mapped_buttons(const JoystickMap& map, const JoystickState& state,
                                     const std::set<std::string>& were_down) {
    std::set<std::string> down;
    for (std::size_t part = pad_part::a; part < pad_parts.size(); ++part) {
        const std::string name(pad_parts[part]);
        if (map.controls[part] && state.is_down(*map.controls[part], were_down.contains(name))) {
            down.insert(name);
        }
    }
    return down;
}

}  // namespace

// Over Bluetooth, a PlayStation pad rumbles only if these were set before it was opened.
Pads::Pads() {
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
}

void Pads::translate(const SDL_Event& event, std::vector<Event>& events) {
    dispatch(event);
    events.insert(events.end(), news_.begin(), news_.end());
    news_.clear();
}

void Pads::use(const JoystickMaps& maps) {
    if (maps == maps_) {
        return;
    }

    maps_ = maps;
    for (auto& [id, pad] : pads_) {
        remap(pad);
    }

    // News leaves only through `translate`, which needs an event to be called.
    SDL_Event wake_up{};
    wake_up.type = wake_up_;
    SDL_PushEvent(&wake_up);
}

void Pads::dispatch(const SDL_Event& event) {
    const bool raw = event.type == SDL_JOYAXISMOTION || event.type == SDL_JOYHATMOTION ||
                     event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP;
    const bool named = event.type == SDL_CONTROLLERAXISMOTION ||
                       event.type == SDL_CONTROLLERBUTTONDOWN ||
                       event.type == SDL_CONTROLLERBUTTONUP;

    if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED) {
        take_stock();
    } else if (raw || named) {
        // All of these have the joystick's id in the same place.
        const auto found = pads_.find(event.jdevice.which);
        if (found != pads_.end() && raw) {
            follow_joystick(found->second, event);
        } else if (found != pads_.end() && found->second.controller && !found->second.map) {
            follow_controller(found->second, event);
        }
    }
}

// When several come and go at once, the device numbers in SDL's events are out of date.
void Pads::take_stock() {
    for (auto entry = pads_.begin(); entry != pads_.end();) {
        Pad& pad = entry->second;
        if (SDL_JoystickGetAttached(pad.joystick.handle()) == SDL_TRUE) {
            ++entry;
        } else {
            unseat(pad);
            news_.emplace_back(pad.joystick.report(JoystickEvent::Change::unplugged, pad.mapped()));
            entry = pads_.erase(entry);
        }
    }

    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        plug(device);
    }
}

void Pads::plug(int device) {
    Joystick::Owner handle(SDL_JoystickOpen(device));
    const int id = handle ? SDL_JoystickInstanceID(handle.get()) : -1;
    if (!handle || pads_.contains(id)) {
        return;
    }

    // Reading a joystick may renumber the devices, so the controller is opened first.
    decltype(Pad::controller) controller(
        SDL_IsGameController(device) == SDL_TRUE ? SDL_GameControllerOpen(device) : nullptr);
    Pad& pad =
        pads_.emplace(id, Pad{Joystick(std::move(handle)), std::move(controller)}).first->second;

    remap(pad);
    news_.emplace_back(pad.joystick.report(JoystickEvent::Change::plugged, pad.mapped()));
}

// Gives it the map that it should have, and a seat for as long as it has any mapping.
void Pads::remap(Pad& pad) {
    const auto found = maps_.find(pad.joystick.model());
    const auto map = found == maps_.end() ? std::nullopt : std::optional(found->second);
    if (map != pad.map) {
        let_go(pad);
        pad.map = map;

        // The button that saved the map is still held, and must not be pressed a second time.
        pad.down = map ? mapped_buttons(*map, pad.joystick.state(), {}) : std::set<std::string>();
    }

    if (const int id = pad.joystick.id(); !pad.mapped()) {
        unseat(pad);
    } else if (!seating_.player_of(id)) {
        news_.emplace_back(PadEvent{seating_.join(id, pad.joystick.identity()), true});
    }
}

void Pads::unseat(Pad& pad) {
    const int id = pad.joystick.id();
    const auto player = seating_.player_of(id);
    if (!player) {
        return;
    }

    let_go(pad);
    const bool missed = seating_.in_hand(id);
    seating_.leave(id);

    if (const auto spare = seating_.spare_for(*player)) {
        let_go(pads_.at(*spare));
        seating_.move(*spare, *player);
    }

    // The loss is told even if there is another pad, so that the game pauses while it is fetched.
    if (missed) {
        news_.emplace_back(PadEvent{*player, false});
        if (!seating_.pads_of(*player).empty()) {
            news_.emplace_back(PadEvent{*player, true});
        }
    }
}

void Pads::follow_joystick(Pad& pad, const SDL_Event& event) {
    const JoystickEvent::Change change = pad.joystick.follow(event);

    if (pad.map) {
        const auto down = mapped_buttons(*pad.map, pad.joystick.state(), pad.down);
        for (std::size_t part = pad_part::a; part < pad_parts.size(); ++part) {
            const std::string name(pad_parts[part]);
            set_button(pad, name, down.contains(name));
        }
        set_stick(pad, mapped_stick(*pad.map, pad.joystick.state()));
    }
    news_.emplace_back(pad.joystick.report(change, pad.mapped()));
}

void Pads::follow_controller(Pad& pad, const SDL_Event& event) {
    if (event.type != SDL_CONTROLLERAXISMOTION) {
        const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
        if (const char* name = SDL_GameControllerGetStringForButton(button)) {
            set_button(pad, name, event.cbutton.state == SDL_PRESSED);
        }
        return;
    }

    const float value = axis_position(event.caxis.value);
    if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        set_stick(pad, {value, pad.stick.y});
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        set_stick(pad, {pad.stick.x, value});
    } else if (event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const char* name =
            trigger_names[event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : 1];
        set_button(pad, name, value > (pad.down.contains(name) ? trigger_up : trigger_down));
    }
}

void Pads::set_button(Pad& pad, const std::string& name, bool down) {
    const std::size_t player = seating_.player_of(pad.joystick.id()).value();

    if (down && pad.down.insert(name).second) {
        pad.told.insert(name);
        seating_.touch(pad.joystick.id());
        last_used_ = pad.controller && !pad.map ? SDL_GameControllerGetType(pad.controller.get())
                                                : SDL_CONTROLLER_TYPE_UNKNOWN;
        news_.emplace_back(ButtonEvent{Device::pad, name, true, player});
    } else if (!down && pad.down.erase(name) > 0 && pad.told.erase(name) > 0) {
        // Two pads may be holding one button.
        const auto holds_it = [&](int id) { return pads_.at(id).told.contains(name); };
        if (std::ranges::none_of(seating_.pads_of(player), holds_it)) {
            news_.emplace_back(ButtonEvent{Device::pad, name, false, player});
        }
    }
}

void Pads::set_stick(Pad& pad, Vec2 stick) {
    if (std::exchange(pad.stick, stick) == stick) {
        return;
    }
    if (without_drift(stick) != Vec2{}) {
        seating_.touch(pad.joystick.id());
    }

    // The one pushed farthest counts, or the drift of a spare pad would keep stopping the ship.
    const std::size_t player = seating_.player_of(pad.joystick.id()).value();
    const int farthest = std::ranges::max(seating_.pads_of(player), {},
                                          [this](int id) { return length(pads_.at(id).stick); });
    news_.emplace_back(StickEvent{player, pads_.at(farthest).stick});
}

void Pads::let_go(Pad& pad) {
    for (const std::string& name : std::set(pad.told)) {
        set_button(pad, name, false);
    }
    set_stick(pad, {});
}

void Pads::rumble(std::size_t player, float strength) const {
    const auto level = static_cast<Uint16>(0xffff * std::clamp(strength, 0.0F, 1.0F));
    for (const int id : seating_.pads_of(player)) {
        SDL_JoystickRumble(pads_.at(id).joystick.handle(), level, level, rumble_milliseconds);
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
