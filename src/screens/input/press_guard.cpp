#include "starsweep/screens/input/press_guard.hpp"

namespace starsweep {
namespace {

constexpr double double_click_seconds = 0.3;
constexpr double tapping_seconds = 0.3;
constexpr float double_click_reach = 4;

}  // namespace

void PressGuard::note(const ButtonEvent& button, Vec2 pointer, double time) {
    if (button.down) {
        click_ = button.is_press_of(Device::mouse, "left") ? std::optional(Click{pointer, time})
                                                           : std::nullopt;
    }

    if (button.device == Device::keyboard && button.down) {
        key_ = button.name;
        key_spent_ = false;
    } else if (button.device == Device::keyboard && key_ == button.name) {
        key_.reset();
    }
}

void PressGuard::screen_changed(Vec2 pointer) {
    key_spent_ = true;
    if (click_) {
        click_->spent = true;
        click_->place = pointer;
    }
}

bool PressGuard::is_still_firing(bool in_game, double time) {
    const bool runs_on = !in_game && last_shot_ && time - *last_shot_ < tapping_seconds;
    if (in_game || runs_on) {
        last_shot_ = time;
    }
    key_spent_ = key_spent_ || runs_on;
    return runs_on;
}

bool PressGuard::is_echo(const ButtonEvent& button, Vec2 pointer, double time) const {
    return button.is_press_of(Device::mouse, "left") && click_ && click_->spent &&
           time - click_->time < double_click_seconds &&
           length(pointer - click_->place) < double_click_reach;
}

}  // namespace starsweep
