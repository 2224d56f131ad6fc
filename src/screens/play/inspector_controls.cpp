#include "starsweep/screens/play/inspector_controls.hpp"

#include <vector>

#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/shell/screen.hpp"

namespace starsweep {

void InspectorControls::toggle() {
    display_.toggle_inspector();
    runner_.set_frozen(display_.inspecting());
}

bool InspectorControls::on_button(const ButtonEvent& button) {
    if (!runner_.session().practice() || !display_.on_button(button)) {
        return false;
    }

    thaw_if_closed();
    if (button.device == Device::mouse) {
        context_.input.take_back(button, context_.settings().bindings);
    }
    return true;
}

void InspectorControls::on_spare_press(const ButtonEvent& press) {
    for (const Prompt& prompt : time_prompts()) {
        if (display_.inspecting() && press.is_press_of(Device::keyboard, prompt.buttons.front())) {
            prompt.action();
        }
    }
}

void InspectorControls::on_new_tick() {
    if (display_.should_stop()) {
        runner_.set_frozen(true);
    }
}

void InspectorControls::thaw_if_closed() {
    if (!display_.inspecting()) {
        runner_.set_frozen(false);
    }
}

std::vector<Prompt> InspectorControls::prompts() {
    if (!display_.inspecting()) {
        return {};
    }

    std::vector<Prompt> all = time_prompts();
    const std::vector<Prompt> more = display_.prompts();
    all.insert(all.end(), more.begin(), more.end());
    for (Prompt& prompt : all) {
        prompt.buttons = {function_button(context_, prompt.buttons.front())};
    }
    return all;
}

std::vector<Prompt> InspectorControls::time_prompts() {
    return {
        {{"F5"},
         runner_.frozen() ? "Run" : "Pause",
         [this] { runner_.set_frozen(!runner_.frozen()); }},
        {{"F6"}, "Tick back", [this] { runner_.nudge(-1); }},
        {{"F7"}, "Tick on", [this] { runner_.nudge(1); }},
    };
}

}  // namespace starsweep
