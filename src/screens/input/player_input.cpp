#include "starsweep/screens/input/player_input.hpp"

#include <algorithm>
#include <cmath>

namespace starsweep {
namespace {

// Worn sticks do not reach the rim, so a little short of it is already full speed.
constexpr float full_tilt = 0.92F;

// A stick trembles by less than one of these, which keeps replays small.
constexpr float stick_steps = 32;

std::optional<Key> key_for(Action action) {
    const auto index = static_cast<std::size_t>(action);
    return index < all_keys.size() ? std::optional(all_keys[index]) : std::nullopt;
}

}  // namespace

Vec2 without_drift(Vec2 stick) {
    const float tilt = length(stick);
    if (tilt <= dead_zone) {
        return {};
    }

    const float strength = std::min((tilt - dead_zone) / (full_tilt - dead_zone), 1.0F);
    const Vec2 steps = stick * (strength / tilt * stick_steps);
    return Vec2{std::round(steps.x), std::round(steps.y)} * (1 / stick_steps);
}

template <class Which>
void PlayerInput::release_if(Which which) {
    std::erase_if(held_, which);

    // Two buttons may be holding one key.
    for (std::size_t player = 0; player < max_players; ++player) {
        for (const Key key : all_keys) {
            if (std::ranges::none_of(held_, [&](const Held& held) {
                    return held.place.player == player && key_for(held.place.action) == key;
                })) {
                latches_[player].release(key);
            }
        }
    }
}

void PlayerInput::press_or_release(const ButtonEvent& button, const Bindings& bindings) {
    release_if([&button](const Held& held) {
        return held.device == button.device && held.name == button.name && held.pad == button.pad;
    });

    const auto place = bindings.find(button.device, button.name, button.pad);
    if (!button.down || !place) {
        return;
    }

    held_.push_back({button.device, button.name, button.pad, *place});
    if (const auto key = key_for(place->action)) {
        latches_[place->player].press(*key);
    }
    if (place->action <= Action::down && (place->player == 0 || players_ == 1)) {
        following_pointer_ = false;
    }
}

void PlayerInput::take_back(ButtonEvent press, const Bindings& bindings) {
    press.down = false;
    press_or_release(press, bindings);

    // A latch remembers a tap until it is read.
    for (KeyLatch& latch : latches_) {
        latch.take();
    }
}

void PlayerInput::move_stick(const StickEvent& stick) {
    sticks_.at(stick.pad) = without_drift(stick.position);
    if (sticks_.at(stick.pad) != Vec2{} && (stick.pad == 0 || players_ == 1)) {
        following_pointer_ = false;
    }
}

void PlayerInput::release_pad(std::size_t pad) {
    sticks_.at(pad) = {};
    release_if([pad](const Held& held) { return held.device == Device::pad && held.pad == pad; });
}

void PlayerInput::release_touch() {
    release_if([](const Held& held) { return held.device == Device::touch; });
}

void PlayerInput::release_all() {
    sticks_ = {};
    release_if([](const Held&) { return true; });
}

void PlayerInput::release_buttons() {
    release_if([](const Held& held) { return held.place.action != Action::focus; });
}

bool PlayerInput::held(Action action) const {
    return std::ranges::any_of(held_,
                               [action](const Held& held) { return held.place.action == action; });
}

Input PlayerInput::take(std::size_t players, std::optional<Vec2> pointer_in_field, bool auto_fire) {
    players_ = players;

    Input input;
    for (std::size_t player = 0; player < max_players; ++player) {
        Controls& controls = input[player % players];
        const Keys down = latches_[player].take();
        for (const Key key : all_keys) {
            if (down.has(key) || (key == Key::fire && auto_fire)) {
                controls.keys.set(key);
            }
        }
        if (sticks_[player] != Vec2{}) {
            controls.steering.stick = sticks_[player];
        }
    }

    if (following_pointer_) {
        input[0].steering.pointer = pointer_in_field;
    }
    return input;
}

}  // namespace starsweep
