#include "starsweep/game/player/movement.hpp"

#include <algorithm>

namespace starsweep {

Vec2 arrow_direction(const Keys& keys) {
    Vec2 direction{0, 0};
    if (keys.has(Key::left)) {
        direction.x -= 1;
    }
    if (keys.has(Key::right)) {
        direction.x += 1;
    }
    if (keys.has(Key::up)) {
        direction.y -= 1;
    }
    if (keys.has(Key::down)) {
        direction.y += 1;
    }
    return direction;
}

Vec2 Movement::step(Vec2 centre, const Keys& keys, const Steering& steering) const {
    const auto allowed = [this](Vec2 way) { return Vec2{way.x, only_sideways ? 0 : way.y}; };
    const Vec2 arrows = allowed(arrow_direction(keys));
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
