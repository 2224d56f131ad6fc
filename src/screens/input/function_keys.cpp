#include "starsweep/screens/input/function_keys.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace starsweep {
namespace {

struct StandIn {
    std::string_view key;
    std::string_view digit;
    std::string_view pad;

    std::string_view on(Device device) const {
        return device == Device::pad ? pad : device == Device::keyboard ? digit : "";
    }
};

constexpr std::array<StandIn, 7> stand_ins{{
    {"F3", "3", "y"},
    {"F5", "5", "x"},
    {"F6", "6", "lefttrigger"},
    {"F7", "7", "righttrigger"},
    {"F8", "8", "back"},
    {"F12", "0", ""},
    {"Tab", "", "rightstick"},
}};

}  // namespace

ButtonEvent as_function_key(const ButtonEvent& button, const Context& context) {
    const auto found = std::ranges::find(
        stand_ins, button.name, [&button](const StandIn& one) { return one.on(button.device); });
    if (found == stand_ins.end() ||
        context.settings().bindings.find(button.device, button.name, button.pad)) {
        return button;
    }
    return {Device::keyboard, std::string(found->key), button.down};
}

std::string function_button(const Context& context, const std::string& key) {
    // A Chromebook has no function keys, and a browser has its own uses for them.
    const Device device = context.device == Device::pad ? Device::pad : Device::keyboard;
    const auto found = std::ranges::find(stand_ins, key, &StandIn::key);
    if (found == stand_ins.end() || (device != Device::pad && context.host.web_page() == nullptr)) {
        return key;
    }

    const std::string stand_in(found->on(device));
    const bool usable = !stand_in.empty() && !context.settings().bindings.find(device, stand_in, 0);
    return usable ? context.host.label(device, stand_in) : key;
}

}  // namespace starsweep
