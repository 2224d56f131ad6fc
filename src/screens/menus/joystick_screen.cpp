#include "starsweep/screens/menus/joystick_screen.hpp"

#include <cmath>

#include <fmt/format.h>

#include "starsweep/screens/widgets/joystick_chart.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect joystick_panel{60, 96, 900, 616};
constexpr Rect joystick_page{joystick_panel.left + 28, joystick_panel.top + 28,
                             joystick_panel.right - 28, joystick_panel.bottom - 20};

// A joystick that is half mapped has no Escape, so the screen also closes by itself.
constexpr double joystick_patience_seconds = 20;
constexpr double countdown_seconds = 10;

// Sensors and pedals are joysticks to SDL, but have no button or no four directions.
bool could_fly_a_ship(const JoystickState& state) {
    const bool steers = !state.hats.empty() || state.axes.size() >= 2;
    return state.buttons.size() >= (steers ? 1 : pad_part::a + 1);
}

// Side by side, along the foot of the panel.
Rect foot_area(std::size_t index) {
    constexpr float gap = 8;
    constexpr Size size{(joystick_page.width() - 4 * gap) / 5, 38};
    return Rect::at({joystick_page.left + (size.width + gap) * static_cast<float>(index),
                     joystick_page.bottom - size.height},
                    size);
}

}  // namespace

void on_joystick(Context& context, const JoystickEvent& event) {
    using Change = JoystickEvent::Change;
    const auto top = [&context] { return dynamic_cast<JoystickScreen*>(&context.screens.top()); };

    // At launch, a joystick is seen before the player's maps have been passed on.
    const bool stranger = !event.mapped && !context.profile.joysticks.get().contains(event.model) &&
                          could_fly_a_ship(event.state);
    const bool pressed = event.change == Change::pressed;

    if (stranger && pressed && top() == nullptr && !context.screens.top().in_action()) {
        context.play("menu-confirm");
        context.open<JoystickScreen>();
    } else if (stranger && (event.change == Change::plugged || (pressed && top() == nullptr))) {
        context.notices.tell(
            fmt::format("{} is not mapped. Press one of its buttons in a menu.", event.name));
    }

    if (top() != nullptr) {
        top()->hear(event);
    }
}

std::vector<Widget> JoystickScreen::widgets() {
    std::vector<Widget> all;
    const auto add = [&all](const char* label, const char* help, std::function<void()> activate) {
        all.push_back(cell(foot_area(all.size()), label, std::move(activate)).with_help(help));
    };

    if (joystick_) {
        if (interview_.asking()) {
            add("SKIP", "Skip any that this joystick lacks.", [this] { answer(std::nullopt); });
        } else {
            add("SAVE", "For every joystick of this model.", [this] { save(); });
        }
        if (!interview_.asking() && interview_.has_more()) {
            add("MORE BUTTONS", "A D-pad, and the buttons that work the inspector.", [this] {
                interview_.ask_for_more();
                focus(0);
            });
        }
        add("START AGAIN", "From the first question.", [this] {
            interview_.start_again();
            clash_.reset();
            focus(0);
        });
        if (context.profile.joysticks.get().contains(joystick_->model)) {
            add("FORGET", "Throws away the mapping that you saved before.", [this] { forget(); });
        }
    }
    add("CANCEL", "Leaves everything as it was.", [this] { context.screens.pop(); });
    return all;
}

std::vector<Prompt> JoystickScreen::prompts() {
    if (context.device != Device::pad) {
        std::vector<Prompt> all = MenuScreen::prompts();
        all.back().label = "Cancel";
        if (context.device == Device::keyboard) {
            all.front().buttons = {"Left", "Right"};
        }
        return all;
    }

    const auto& confirm = interview_.map().controls[pad_part::a];
    if (!confirm) {
        return {};
    }
    if (interview_.asking()) {
        return {{{control_name(*confirm)}, "Skip"}};
    }
    return {{{"Left", "Right"}, "Select"}, {{control_name(*confirm)}, "Confirm"}};
}

void JoystickScreen::hear(const JoystickEvent& event) {
    if (!joystick_ && event.change == JoystickEvent::Change::pressed) {
        joystick_ = event;
        interview_ = JoystickInterview(event.state);
        context.device = Device::pad;
        context.last_stirred = context.time;
    }
    if (!joystick_ || event.id != joystick_->id) {
        return;
    }

    if (event.change == JoystickEvent::Change::unplugged) {
        context.notices.tell(event.name + " was unplugged, so nothing has changed.");
        go_back();
    } else if (const auto control = interview_.watch(event.state)) {
        context.device = Device::pad;
        context.last_stirred = context.time;
        press(*control);
    }
}

// A pad that is being mapped afresh still sends what its buttons used to mean.
void JoystickScreen::on_command(Command command) {
    if (context.device != Device::pad || (joystick_ && !joystick_->mapped)) {
        MenuScreen::on_command(command);
    }
}

void JoystickScreen::update(Duration elapsed) {
    MenuScreen::update(elapsed);

    if (seconds_left() <= 0) {
        context.notices.tell("Nothing was pressed, so nothing has changed.");
        go_back();
    }
}

void JoystickScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, joystick_panel);

    const Vec2 top{joystick_page.centre().x, joystick_page.top};
    if (joystick_) {
        pen.text(cut_to_fit(pen, capitals(joystick_->name), label_style, joystick_page.width()),
                 top, label_style, Align::centre);
    }
    pen.text(question(), top + Vec2{0, 34}, {.size = 28}, Align::centre);

    const bool warning = clash_ || seconds_left() <= countdown_seconds;
    pen.text(advice(), top + Vec2{0, 68}, warning ? body_style.in(palette::amber) : body_style,
             Align::centre);

    const Rect chart{joystick_page.left, top.y + 100, joystick_page.right, foot_area(0).top};
    draw_joystick_chart(pen.faded(joystick_ ? 1 : 0.4F), chart, interview_);
}

std::string JoystickScreen::question() const {
    const auto part = interview_.asking();
    if (!joystick_) {
        return "Press a button on the joystick or pad";
    }
    if (!part) {
        return "Try it, and then save it";
    }
    return (*part < pad_part::a ? "Push the stick " + lower_case(part_title(*part))
                                : "Choose a button for " + part_title(*part));
}

std::string JoystickScreen::advice() const {
    if (seconds_left() <= countdown_seconds) {
        return fmt::format("Cancelling in {}, unless something is pressed.",
                           std::ceil(seconds_left()));
    }
    if (clash_) {
        return fmt::format("That is already {}. Choose another.", part_title(*clash_));
    }
    if (joystick_ && !interview_.asking()) {
        return "Each control lights up while it is held.";
    }
    if (interview_.map().controls[pad_part::a]) {
        return "If there is none to spare, press Fire to skip it.";
    }
    return joystick_ ? "Let go after each one. To cancel, just wait." : "To cancel, just wait.";
}

double JoystickScreen::seconds_left() const {
    return context.last_stirred + joystick_patience_seconds - context.time;
}

void JoystickScreen::press(const JoystickControl& control) {
    const auto part = interview_.map().part_of(control);

    if (interview_.asking()) {
        if (!part || part == pad_part::a) {
            context.play(part ? "menu-move" : "menu-change");
            answer(part ? std::nullopt : std::optional(control));
        } else {
            context.play("menu-denied");
            clash_ = part;
        }
    } else if (part == pad_part::a) {
        // Saving with the new map is the proof that it can work a menu.
        MenuScreen::on_command(Command::confirm);
    } else if (part == pad_part::left) {
        MenuScreen::on_command(Command::left);
    } else if (part == pad_part::right) {
        MenuScreen::on_command(Command::right);
    }
}

void JoystickScreen::answer(std::optional<JoystickControl> control) {
    if (!control && !interview_.can_skip()) {
        context.notices.tell("Fire cannot be skipped, since the menus need it.");
        return;
    }
    interview_.answer(control);
    clash_.reset();
    focus(0);
}

void JoystickScreen::save() {
    const JoystickMap map{joystick_->name, interview_.map().controls};
    context.profile.joysticks.change(
        [model = joystick_->model, map](JoystickMaps& all) { all[model] = map; });
    context.notices.tell(joystick_->name + " is mapped.");
    context.screens.pop();
}

void JoystickScreen::forget() {
    context.profile.joysticks.change(
        [model = joystick_->model](JoystickMaps& all) { all.erase(model); });
    context.notices.tell("Your mapping of " + joystick_->name + " is forgotten.");
    context.screens.pop();
}

}  // namespace starsweep
