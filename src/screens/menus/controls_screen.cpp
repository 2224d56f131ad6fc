#include "starsweep/screens/menus/controls_screen.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "starsweep/screens/menus/joystick_screen.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect controls_panel{60, 96, 900, 616};
constexpr float first_row = controls_panel.top + 88;
constexpr float row_pitch = 37;
constexpr float first_column = controls_panel.left + 190;
constexpr float column_pitch = 158;

// A player with only a mouse or a pad has no Escape, so the wait also ends by itself.
constexpr float patience = 5;

constexpr const char* really = "REALLY RESTORE THEM?";

constexpr std::array<std::string_view, action_names.size()> action_titles{
    "Left", "Right", "Up", "Down", "Fire", "Focus", "Bomb", "Rewind", "Pause"};
constexpr std::array<std::string_view, slot_devices.size()> slot_titles{"KEY", "OTHER KEY", "MOUSE",
                                                                        "PAD"};
constexpr std::array<std::string_view, 3> button_kinds{"a key", "a mouse button", "a pad button"};

Rect cell_area(std::size_t action, std::size_t slot) {
    return Rect::at({first_column + column_pitch * static_cast<float>(slot),
                     first_row + row_pitch * static_cast<float>(action)},
                    {column_pitch - 8, row_pitch - 5});
}

std::string_view title_of(Action action) {
    return action_titles.at(static_cast<std::size_t>(action));
}

}  // namespace

std::vector<Widget> ControlsScreen::widgets() {
    const Size row{controls_panel.width() - 32, 38};
    std::vector<Widget> all{
        choice(Rect::at({controls_panel.left + 16, controls_panel.top + 14}, row), "Player",
               {"Player 1", "Player 2"}, player_, [this](std::size_t player) { player_ = player; })
            .with_help("With one ship, both players' controls fly it.")};

    for (std::size_t action = 0; action < action_names.size(); ++action) {
        for (std::size_t slot = 0; slot < slot_devices.size(); ++slot) {
            all.push_back(
                slot_cell(cell_area(action, slot), {player_, static_cast<Action>(action), slot}));
        }
    }

    Column rows{Rect::at({controls_panel.left + 16, controls_panel.bottom - 90}, row)};
    const Rect both = rows.next();
    all.push_back(restore_button({both.left, both.top, both.centre().x, both.bottom}));
    all.push_back(clear_button({both.centre().x, both.top, both.right, both.bottom}));

    const Rect last = rows.next();
    all.push_back(back_button({last.left, last.top, last.centre().x, last.bottom}));
    all.push_back(
        button({last.centre().x, last.top, last.right, last.bottom}, "MAP A JOYSTICK", [this] {
            context.open<JoystickScreen>();
        }).with_help("For an arcade stick, or a pad whose buttons are mixed up."));
    return all;
}

// It asks first, since the second half of a double click can land on it.
Widget ControlsScreen::restore_button(const Rect& area) {
    const auto press = [this] {
        if (std::exchange(asking_, !asking_)) {
            context.set(&Settings::bindings, Bindings());
            context.notices.tell("Both players have the default controls again.");
        }
    };
    return button(area, asking_ ? really : "RESTORE DEFAULTS", press)
        .with_help("For both players.");
}

// For a mouse or a pad, which has no Delete key and whose every button can be bound.
Widget ControlsScreen::clear_button(const Rect& area) {
    return button(area, clearing_ ? "CANCEL" : "CLEAR ONE", [this] { clearing_ = !clearing_; })
        .with_help(clearing_ ? "Now choose the one to leave empty." : "Leaves one place empty.");
}

Widget ControlsScreen::slot_cell(const Rect& area, const BindingSlot& place) {
    const std::string_view kind = button_kinds.at(static_cast<std::size_t>(place.device()));
    if (waiting_for_ == place) {
        return cell(area, fmt::format("Press... {}", std::ceil(seconds_left_)), {}, true)
            .with_help(fmt::format("Press {} for {}, or wait to leave it as it is.", kind,
                                   title_of(place.action)));
    }

    const std::string& bound = context.settings().bindings.at(place);
    const std::string label =
        bound.empty() ? "–" : capitals(context.host.label(place.device(), bound));
    if (clearing_) {
        const auto clear = [this, place] { bind(place, ""); };
        return cell(area, label, clear, true)
            .with_help(
                fmt::format("Choose to leave this place for {} empty.", title_of(place.action)));
    }

    const auto wait = [this, place] {
        waiting_for_ = place;
        seconds_left_ = patience;
    };
    return cell(area, label, wait)
        .with_help(fmt::format("Choose {} for {}. One that is in use swaps places.", kind,
                               title_of(place.action)));
}

std::vector<Prompt> ControlsScreen::prompts() {
    if (!waiting_for_) {
        return MenuScreen::prompts();
    }
    if (context.device != Device::keyboard) {
        return {};
    }
    return {{{"Escape"}, "Cancel", [this] { waiting_for_.reset(); }},
            {{"Delete"}, "Leave empty", [this] { bind(*waiting_for_, ""); }}};
}

bool ControlsScreen::on_button(const ButtonEvent& button) {
    if (!waiting_for_ || !button.down) {
        return MenuScreen::on_button(button);
    }

    if (button.is_press_of(Device::keyboard, "Delete")) {
        bind(*waiting_for_, "");
    } else if (button.device != waiting_for_->device() || button.name == "Escape") {
        waiting_for_.reset();
        context.play("menu-back");
    } else if (reserved_key(button.name)) {
        context.play("menu-denied");
        context.notices.tell(button.name + " has a fixed job, and cannot be bound.");
    } else {
        bind(*waiting_for_, button.name);
    }
    return true;
}

void ControlsScreen::on_command(Command command) {
    if (!waiting_for_) {
        MenuScreen::on_command(command);
    }
}

void ControlsScreen::on_pointer() {
    if (!waiting_for_) {
        MenuScreen::on_pointer();
    }
}

void ControlsScreen::on_wheel(int steps) {
    MenuScreen::on_wheel(waiting_for_ ? 0 : steps);
}

void ControlsScreen::update(Duration elapsed) {
    MenuScreen::update(elapsed);

    asking_ = asking_ && focused().label == really;
    seconds_left_ -= in_seconds(elapsed);
    if (seconds_left_ <= 0) {
        waiting_for_.reset();
    }
}

void ControlsScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, controls_panel);

    for (std::size_t slot = 0; slot < slot_titles.size(); ++slot) {
        pen.text(slot_titles[slot], {cell_area(0, slot).centre().x, first_row - 16}, label_style,
                 Align::centre);
    }
    for (std::size_t action = 0; action < action_titles.size(); ++action) {
        pen.text(action_titles[action], {controls_panel.left + 72, cell_area(action, 0).centre().y},
                 {.size = 20, .colour = palette::pale});
    }
}

void ControlsScreen::bind(BindingSlot place, const std::string& button) {
    const auto other = context.settings().bindings.find(place.device(), button, place.player);
    if (other && (other->action != place.action || other->player != place.player)) {
        context.notices.tell(fmt::format("Swapped with player {}'s {}.", other->player + 1,
                                         title_of(other->action)));
    }

    context.profile.settings.change(
        [place, button](Settings& all) { all.bindings.bind(place, button); });
    context.play("menu-confirm");
    waiting_for_.reset();
    clearing_ = false;
}

}  // namespace starsweep
