#include "starsweep/game/laser.hpp"

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/speed_cap.hpp"

namespace starsweep {

Laser::Laser(Vec2 position, Vec2 velocity, const LaserKind& kind)
    : GameObject(type, position, kind.size),
      kind_(&kind),
      velocity_(at_most(velocity, laser_speed_cap)) {}

void Laser::update(World& world) {
    move_by(velocity_);

    if (bounds().top <= 0 || centre().x < 0 || centre().x > world.field().width) {
        kill();
    }
}

void Laser::draw(Canvas& canvas) const {
    const bool bright = kind_->brightness == 1;
    canvas.glow(Layer::lasers,
                {0x1470ff, {size().width + 36, size().height + 70}, {0, 6}, bright ? 1 : 0.12F});
    canvas.sprite(Layer::lasers, {.name = kind_->sprite,
                                  .size = size(),
                                  .degrees = degrees_from_down(velocity_ * -1),
                                  .opacity = kind_->brightness,
                                  .luminous = bright});
}

}  // namespace starsweep
