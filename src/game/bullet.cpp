#include "starsweep/game/bullet.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/core/sine.hpp"
#include "starsweep/game/enemy/attacks/gun.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/rules/speed_cap.hpp"

namespace starsweep {
namespace {

// The hitbox fits well inside every picture, so a bullet that seems to miss does miss.
constexpr Size bullet_size{10, 10};
constexpr Size orb_size{22, 22};
constexpr Size needle_size{16, 36};
constexpr Size star_size{28, 28};
constexpr Size shell_size{34, 34};

constexpr Ticks settling_time = seconds(2);
constexpr Ticks weave_period = milliseconds(1400);
constexpr float shrapnel_pace = 0.75F;

}  // namespace

Bullet::Bullet(Vec2 centre, Vec2 velocity, BulletShape shape, const Ballistics& ballistics)
    : GameObject(type, centre - half(bullet_size), bullet_size),
      velocity_(at_most(velocity, hostile_speed_cap)),
      ballistics_(&ballistics),
      shape_(shape) {}

void Bullet::update(World& world) {
    const Ballistics& way = *ballistics_;
    if (++age_ < settling_time) {
        velocity_ = turned_by(velocity_, way.curve);
    }

    Vec2 step = velocity_;
    if (way.weave != 0 || way.gain != 1) {
        const float pace = 1 + (way.gain - 1) * std::min(fraction_of(age_, settling_time), 1.0F);
        const float swerve = way.weave * sine(fraction_of(age_, weave_period) + 0.25F);
        step = at_most(turned_by(step, swerve) * pace, hostile_speed_cap);
    }
    move_by(step);

    if (!intersects(Rect::around(centre(), orb_size), Rect::at({}, world.field()))) {
        kill();
    } else if (way.shrapnel > 0 && age_ == way.fuse) {
        burst(world);
    }
}

void Bullet::burst(World& world) {
    fizzle(world, *this);
    if (!fair_to_fire(world, centre())) {
        return;
    }

    world.events().emit(Noise{"shell-burst", *this});
    for (int piece = 0; piece < ballistics_->shrapnel && !world.over(); ++piece) {
        const Vec2 velocity =
            turned_by(velocity_ * shrapnel_pace, 360 * fraction_of(piece, ballistics_->shrapnel));
        world.events().emit(BulletFired{world.spawn<Bullet>(centre(), velocity)});
    }
}

void Bullet::draw(Canvas& canvas) const {
    canvas.glow(Layer::bullet_glows, {.colour = 0x801a5c, .size = {54, 54}});
    if (ballistics_->shrapnel > 0) {
        canvas.glow(Layer::bullet_glows,
                    {0xff2fb4, {110, 110}, {}, fraction_of(age_, ballistics_->fuse)});
    }

    switch (shape_) {
    case BulletShape::orb:
        return canvas.sprite(Layer::bullets, {"bullet-orb", orb_size});
    case BulletShape::shell:
        return canvas.sprite(Layer::bullets, {"bullet-shell", shell_size});
    case BulletShape::star:
        return canvas.sprite(Layer::bullets,
                             {"bullet-star", star_size, {}, static_cast<float>(age_ / 5 % 9 * 10)});
    case BulletShape::needle:
        // The needle's bright head, not its middle, is over the hitbox.
        return canvas.sprite(Layer::bullets,
                             {"bullet-needle", needle_size, velocity_ * (-7 / length(velocity_)),
                              degrees_from_down(velocity_)});
    }
}

}  // namespace starsweep
