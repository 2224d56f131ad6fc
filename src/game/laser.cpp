#include "starsweep/game/laser.hpp"

#include "starsweep/game/rules/speed_cap.hpp"

namespace starsweep {

Laser::Laser(Vec2 position, Vec2 velocity, const LaserKind& kind, std::size_t player)
    : GameObject(type, position, kind.size),
      kind_(&kind),
      velocity_(at_most(velocity, laser_speed_cap)),
      player_(player) {}

void Laser::update(World& world) {
    move_by(velocity_);

    const Size field = world.field();
    const float top = bounds().top;
    const float x = centre().x;
    if (top <= 0 || top > field.height || x < 0 || x > field.width) {
        kill();
    }
}

bool Laser::strike(ObjectId /*target*/) {
    kill();
    return true;
}

void Laser::draw(Canvas& canvas) const {
    const bool bright = kind_->brightness == 1;
    if (bright) {
        canvas.glow(Layer::lasers, {0x1470ff, {size().width + 36, size().height + 70}, {0, 6}});
    }
    canvas.sprite(Layer::lasers, {.name = kind_->sprites[player_],
                                  .size = size(),
                                  .degrees = degrees_from_down(velocity_ * -1),
                                  .opacity = kind_->brightness,
                                  .luminous = bright});
}

}  // namespace starsweep
