#include "starsweep/game/laser.hpp"

#include <algorithm>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/game/speed_cap.hpp"

namespace starsweep {

Laser::Laser(Vec2 position, float speed)
    : GameObject(type, position, laser_size), speed_(std::min(speed, speed_cap)) {}

void Laser::update(World& /*world*/) {
    move_by({0, -speed_});

    if (bounds().top <= 0) {
        kill();
    }
}

void Laser::draw(Canvas& canvas) const {
    const float trail = speed_ * 10;  // A faster shot smears its light farther behind it.
    canvas.glow(Layer::lasers,
                {.colour = 0x1470ff, .size = {46, 84 + trail}, .offset = {0, trail / 4}});
    canvas.sprite(Layer::lasers, {.name = "classic-laser", .size = size(), .luminous = true});
}

}  // namespace starsweep
