#include "starsweep/game/bullet.hpp"

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/speed_cap.hpp"

namespace starsweep {
namespace {

// The hitbox fits inside the round picture, so a bullet that seems to miss does miss.
constexpr Size bullet_size{14, 14};
constexpr Size picture_size{22, 22};

}  // namespace

Bullet::Bullet(Vec2 centre, Vec2 velocity)
    : GameObject(type, centre - half(bullet_size), bullet_size),
      velocity_(at_most(velocity, speed_cap)) {}

void Bullet::update(World& world) {
    move_by(velocity_);

    if (!intersects(bounds(), Rect::at({}, world.field()))) {
        kill();
    }
}

void Bullet::draw(Canvas& canvas) const {
    const float opacity = 0.5F + 0.25F * canvas.pulse(3);
    canvas.glow(Layer::bullet_glows, {.colour = 0xff2fb4, .size = {62, 62}, .opacity = opacity});
    canvas.sprite(Layer::bullets, {.name = "bullet-orb", .size = picture_size});
}

}  // namespace starsweep
