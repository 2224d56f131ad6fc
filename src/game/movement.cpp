#include "starsweep/game/movement.hpp"

#include <algorithm>

namespace starsweep {
namespace {

float along(const Keys& keys, Key back, Key forward) {
    return (keys.has(forward) ? 1.0F : 0.0F) - (keys.has(back) ? 1.0F : 0.0F);
}

}  // namespace

Vec2 Movement::step(Vec2 centre, const Keys& keys, const Steering& steering) const {
    const auto allowed = [this](Vec2 way) { return Vec2{way.x, only_sideways ? 0 : way.y}; };
    const Vec2 arrows =
        allowed({along(keys, Key::left, Key::right), along(keys, Key::up, Key::down)});
    const Vec2 direction = arrows != Vec2{} ? arrows : allowed(steering.stick);
    const float pace = focused(keys) ? focus_speed : speed;

    if (direction == Vec2{} && steering.pointer) {
        return at_most(allowed(*steering.pointer - centre), pace);
    }
    return at_most(direction, 1) * pace;
}

Vec2 Movement::kept_inside(Size field, Vec2 position, Size size) const {
    return {std::clamp(position.x, margin, field.width - size.width - margin),
            std::clamp(position.y, margin, field.height - size.height - margin)};
}

}  // namespace starsweep
