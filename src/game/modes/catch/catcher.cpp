#include "starsweep/game/modes/catch/catcher.hpp"

namespace starsweep {

Catcher::Catcher() : Avatar(type, {0, catch_field.height - catcher_size.height}, catcher_size) {}

void Catcher::update(World& world) {
    const Vec2 step = travel(catcher_movement, world.field());
    thrust_ += (step.x / catcher_movement.speed - thrust_) * 0.2F;
}

void Catcher::draw(Canvas& canvas) const {
    if (std::abs(thrust_) > 0.3F) {
        canvas.flame({{thrust_ > 0 ? -23.0F : 23.0F, 7}, {4, 28}, thrust_ > 0 ? 90.0F : 270.0F});
    }
    canvas.glow(Layer::flames, {0x1470ff, {100, 70}, {}, 0.4F});
    canvas.glow(Layer::flames, {0x35e0ff, {52, 30}, {0, -16}, 0.3F + 0.2F * canvas.pulse(1)});
    canvas.sprite(Layer::hero, {"catch-tug", catcher_size});
}

}  // namespace starsweep
