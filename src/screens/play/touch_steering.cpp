#include "starsweep/screens/play/touch_steering.hpp"

#include <cmath>
#include <utility>

#include "starsweep/game/player/movement.hpp"

namespace starsweep {
namespace {

// How far a fingertip hides the field around it, as a share of the field's height.
constexpr float fingertip = 0.13F;

// A ship that the finger has landed on moves up, out from under it.
Vec2 clear_of(Vec2 finger, Vec2 ship, float clearance) {
    const float aside = ship.x - finger.x;
    if (length(ship - finger) >= clearance) {
        return ship;
    }
    return {ship.x, finger.y - std::sqrt(clearance * clearance - aside * aside)};
}

float unless_blocked(float goal, float place, float place_before) {
    return place == place_before && std::abs(goal - place) > 1 ? place : goal;
}

}  // namespace

std::optional<Vec2> TouchSteering::goal(const std::optional<Drag>& drag, Vec2 ship,
                                        const Layout& layout, Size field) {
    const Vec2 before = std::exchange(ship_, ship);
    if (!drag) {
        return goal_ = std::nullopt;
    }

    // What the finger travels beyond a wall is forgotten, so that the ship comes away at once.
    Vec2 wanted = goal_.value_or(ship);
    wanted = {unless_blocked(wanted.x, ship.x, before.x),
              unless_blocked(wanted.y, ship.y, before.y)};

    if (drag->landed) {
        wanted = clear_of(layout.to_field(*drag->landed), ship, field.height * fingertip);
    }
    goal_ = Movement().kept_inside(field, wanted + drag->travel * (1 / layout.field_scale()), {});

    // Whole pixels keep a replay small.
    return Vec2{std::round(goal_->x), std::round(goal_->y)};
}

}  // namespace starsweep
