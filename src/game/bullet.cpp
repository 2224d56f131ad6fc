#include "starsweep/game/bullet.hpp"

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/speed_cap.hpp"

namespace starsweep {
namespace {

// The hitbox fits well inside either picture, so a bullet that seems to miss does miss.
constexpr Size bullet_size{10, 10};
constexpr Size orb_size{22, 22};
constexpr Size needle_size{16, 36};

}  // namespace

Bullet::Bullet(Vec2 centre, Vec2 velocity, BulletShape shape)
    : GameObject(type, centre - half(bullet_size), bullet_size),
      velocity_(at_most(velocity, hostile_speed_cap)),
      shape_(shape) {}

void Bullet::update(World& world) {
    move_by(velocity_);

    if (!intersects(Rect::around(centre(), orb_size), Rect::at({}, world.field()))) {
        kill();
    }
}

void Bullet::draw(Canvas& canvas) const {
    canvas.glow(Layer::bullet_glows, {.colour = 0x801a5c, .size = {54, 54}});

    if (shape_ == BulletShape::orb) {
        canvas.sprite(Layer::bullets, {.name = "bullet-orb", .size = orb_size});
    } else {
        // The needle's bright head, not its middle, is over the hitbox.
        canvas.sprite(Layer::bullets,
                      {"bullet-needle", needle_size, velocity_ * (-7 / length(velocity_)),
                       degrees_from_down(velocity_)});
    }
}

}  // namespace starsweep
