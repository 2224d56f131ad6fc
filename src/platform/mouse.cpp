#include "mouse.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "window_system.hpp"

namespace starsweep {
namespace {

// In the order of SDL's numbers, which begin at 1.
constexpr std::array<const char*, 5> mouse_names{"left", "middle", "right", "back", "forward"};

constexpr int cross_arm_points = 8;

Vec2 point_at(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

// While it is, the pointer stays where it is and the mouse reports only its steps.
bool pointer_locked() {
    return SDL_GetRelativeMouseMode() == SDL_TRUE;
}

}  // namespace

void Mouse::translate(const SDL_Event& event, float density, std::vector<Event>& events) {
    density_ = density;

    if (event.type == SDL_WINDOWEVENT) {
        follow_window(event.window);
    } else if (event.type == SDL_MOUSEMOTION) {
        move(event.motion, events);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        click(event.button, events);
    } else if (event.type == SDL_MOUSEWHEEL) {
        events.emplace_back(WheelEvent{event.wheel.y});
    }
}

void Mouse::follow_window(const SDL_WindowEvent& event) {
    if (SDL_GetWindowFromID(event.windowID) != nullptr) {
        window_id_ = event.windowID;
    }

    if (event.event == SDL_WINDOWEVENT_ENTER || event.event == SDL_WINDOWEVENT_SHOWN ||
        event.event == SDL_WINDOWEVENT_MOVED || event.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        window_moved_ = true;
    } else if (event.event == SDL_WINDOWEVENT_LEAVE && !pointer_locked()) {
        stand_in_.reset();
    }
}

void Mouse::move(const SDL_MouseMotionEvent& motion, std::vector<Event>& events) {
    if (stand_in_ && pointer_locked()) {
        return move_stand_in(point_at(motion.xrel, motion.yrel), events);
    }

    // A window that comes under a resting mouse is told where it is, however much later, as if it
    // had moved. That must not hand it the ship.
    const Vec2 place = point_at(motion.x, motion.y);
    const std::optional<Vec2> before = std::exchange(place_, place);
    if (std::exchange(window_moved_, false) || !before || place == *before) {
        return;
    }

    if (stand_in_) {
        move_stand_in(place - *before, events);
    } else {
        events.emplace_back(PointerEvent{place * density_});
    }
}

void Mouse::move_stand_in(Vec2 step, std::vector<Event>& events) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window_id_), &width, &height);
    const Vec2 corner = point_at(width - 1, height - 1) * density_;

    const Vec2 moved = *stand_in_ + step * density_;
    stand_in_ = Vec2{std::clamp(moved.x, 0.0F, corner.x), std::clamp(moved.y, 0.0F, corner.y)};
    if (step != Vec2{}) {
        events.emplace_back(PointerEvent{*stand_in_});
    }
}

void Mouse::click(const SDL_MouseButtonEvent& button, std::vector<Event>& events) const {
    if (button.button < 1 || button.button > mouse_names.size()) {
        return;
    }

    // The event's own place may be from before the pointer was put elsewhere.
    const Vec2 place = place_.value_or(point_at(button.x, button.y));
    events.emplace_back(PointerEvent{stand_in_.value_or(place * density_)});
    events.emplace_back(
        ButtonEvent{Device::mouse, mouse_names[button.button - 1U], button.state == SDL_PRESSED});
}

void Mouse::put(Vec2 pixel) {
    SDL_Window* window = SDL_GetWindowFromID(window_id_);
    if (window == nullptr || !can_warp_pointer()) {
        stand_in_ = pixel;
        return;
    }

    const auto x = static_cast<int>(pixel.x / density_);
    const auto y = static_cast<int>(pixel.y / density_);
    SDL_WarpMouseInWindow(window, x, y);
    place_ = point_at(x, y);

    // Motion that is still on its way would take the pointer back.
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
}

void Mouse::use(PointerUse use, bool shown) {
    shown_ = shown;
    if (use == PointerUse::pointing) {
        stand_in_.reset();
    }

    const bool confined = use == PointerUse::confined;

    // Unless it is locked, the hidden pointer would reach the edge before its stand-in does. It
    // stays locked for the rest of the stand-in's life, since unlocking makes it jump.
    if (const bool lock = stand_in_ && (confined || pointer_locked()); lock != pointer_locked()) {
        SDL_SetRelativeMouseMode(lock ? SDL_TRUE : SDL_FALSE);
        window_moved_ = true;
    }
    if (SDL_Window* window = SDL_GetWindowFromID(window_id_)) {
        SDL_SetWindowMouseGrab(window, confined && !stand_in_ ? SDL_TRUE : SDL_FALSE);
    }
    SDL_ShowCursor(shown && !stand_in_ ? SDL_ENABLE : SDL_DISABLE);
}

// A white cross with a black edge, which shows against any backdrop.
void Mouse::draw_stand_in(DrawList& list) const {
    if (!stand_in_ || !shown_) {
        return;
    }

    const auto x = static_cast<int>(stand_in_->x);
    const auto y = static_cast<int>(stand_in_->y);
    const int point = std::max(static_cast<int>(std::lround(density_)), 1);
    const auto draw_cross = [&](int arm, int thickness, Colour colour) {
        for (const auto& [across, down] : {std::pair(arm, thickness), std::pair(thickness, arm)}) {
            Stamp bar{};
            bar.target = {x - across, y - down, 2 * across, 2 * down};
            bar.colour = colour;
            list.push_back(bar);
        }
    };
    draw_cross((cross_arm_points + 1) * point, 2 * point, 0x000000);
    draw_cross(cross_arm_points * point, point, 0xffffff);
}

std::vector<std::string> Mouse::button_names() {
    return {mouse_names.begin(), mouse_names.end()};
}

}  // namespace starsweep
