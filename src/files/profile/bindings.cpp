#include "starsweep/files/profile/bindings.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/files/io/names.hpp"

namespace starsweep {

bool reserved_key(std::string_view name) {
    constexpr std::array reserved{"Escape", "F3", "F5", "F6", "F7", "F8", "F11", "F12"};
    return std::ranges::find(reserved, name) != reserved.end();
}

std::optional<std::string_view> key_also_called(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> other_names{{
        {"Left Option", "Left Alt"},
        {"Right Option", "Right Alt"},
        {"Left Command", "Left GUI"},
        {"Right Command", "Right GUI"},
        {"Left Windows", "Left GUI"},
        {"Right Windows", "Right GUI"},
        {"Application", "Menu"},
    }};
    for (const auto& [theirs, ours] : other_names) {
        if (same_name(name, theirs)) {
            return ours;
        }
    }
    return std::nullopt;
}

Bindings::Bindings()
    : buttons_{{
          {{
              {"Left", "A", "", "dpleft"},
              {"Right", "D", "", "dpright"},
              {"Up", "W", "", "dpup"},
              {"Down", "S", "", "dpdown"},
              {"Space", "Z", "left", "a"},
              {"Left Shift", "", "middle", "rightshoulder"},
              {"X", "", "right", "b"},
              {"Backspace", "", "back", "leftshoulder"},
              {"P", "", "", "start"},
          }},
          {{
              {"J", "", "", "dpleft"},
              {"L", "", "", "dpright"},
              {"I", "", "", "dpup"},
              {"K", "", "", "dpdown"},
              {"N", "", "", "a"},
              {"B", "", "", "rightshoulder"},
              {"M", "", "", "b"},
              {"", "", "", "leftshoulder"},
              {"", "", "", "start"},
          }},
      }} {}

const std::string& Bindings::at(const BindingSlot& place) const {
    return buttons_.at(place.player).at(static_cast<std::size_t>(place.action)).at(place.slot);
}

std::string& Bindings::edit(const BindingSlot& place) {
    return buttons_.at(place.player).at(static_cast<std::size_t>(place.action)).at(place.slot);
}

void Bindings::bind(const BindingSlot& place, const std::string& button) {
    if (const auto other = find(place.device(), button, place.player)) {
        std::swap(edit(*other), edit(place));
    } else {
        edit(place) = button;
    }
}

std::optional<BindingSlot> Bindings::find(Device device, std::string_view button,
                                          std::size_t pad_player) const {
    if (const auto action =
            device == Device::touch ? find_name(button, action_names) : std::nullopt) {
        return BindingSlot{.action = static_cast<Action>(*action)};
    }

    for (std::size_t player = 0; player < max_players && !button.empty(); ++player) {
        for (std::size_t action = 0; action < action_names.size(); ++action) {
            for (std::size_t slot = 0; slot < slot_devices.size(); ++slot) {
                const BindingSlot place{player, static_cast<Action>(action), slot};
                const bool reachable = device != Device::pad || player == pad_player;
                if (reachable && place.device() == device && at(place) == button) {
                    return place;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace starsweep
