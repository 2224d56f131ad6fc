#include "starsweep/screens/play/touch_steering.hpp"

#include <cmath>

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

}  // namespace

std::optional<Vec2> TouchSteering::goal(const std::optional<Drag>& drag, const Rect& ship,
                                        const Layout& layout, Size field) {
    if (!drag) {
        return goal_ = std::nullopt;
    }

    Vec2 wanted = goal_.value_or(ship.centre());
    if (drag->landed) {
        wanted = clear_of(layout.to_field(*drag->landed), ship.centre(), field.height * fingertip);
    }
    wanted = wanted + drag->travel * (1 / layout.field_scale());

    // What the finger travels beyond a wall is forgotten, so that the ship comes away at once.
    const Vec2 to_centre = half(ship.size());
    const Vec2 inside = Movement().kept_inside(field, wanted - to_centre, ship.size()) + to_centre;
    goal_ = inside;

    // Whole pixels keep a replay small.
    return Vec2{std::round(inside.x), std::round(inside.y)};
}

}  // namespace starsweep
