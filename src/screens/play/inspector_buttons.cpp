#include "starsweep/screens/play/inspector_buttons.hpp"

#include <algorithm>
#include <array>

namespace starsweep {
namespace {

struct StandIn {
    const char* key;
    const char* pad;
};

constexpr std::array<StandIn, 6> stand_ins{{
    {"F3", "y"},
    {"F5", "x"},
    {"F6", "lefttrigger"},
    {"F7", "righttrigger"},
    {"F8", "back"},
    {"Tab", "rightstick"},
}};

}  // namespace

ButtonEvent as_inspector_key(const ButtonEvent& button, const Bindings& bindings) {
    const auto found =
        std::ranges::find_if(stand_ins, [&](const StandIn& one) { return button.name == one.pad; });
    if (button.device != Device::pad || found == stand_ins.end() ||
        bindings.find(button.device, button.name, button.pad)) {
        return button;
    }
    return {Device::keyboard, found->key, button.down};
}

std::string inspector_button(const Context& context, const std::string& key) {
    const auto found =
        std::ranges::find_if(stand_ins, [&](const StandIn& one) { return key == one.key; });
    const bool on_pad = context.device == Device::pad && found != stand_ins.end() &&
                        !context.settings().bindings.find(Device::pad, found->pad, 0);
    return on_pad ? context.host.label(Device::pad, found->pad) : key;
}

}  // namespace starsweep
