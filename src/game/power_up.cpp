#include "starsweep/game/power_up.hpp"

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {
namespace {

constexpr Size power_up_size{46, 46};
constexpr float drift_speed = per_second(70);

}  // namespace

PowerUp::PowerUp(const PowerUpKind& kind, Vec2 centre)
    : GameObject(type, centre - half(power_up_size), power_up_size), kind_(&kind) {}

void PowerUp::update(World& world) {
    move_by({0, drift_speed});

    if (bounds().top > world.field().height) {
        kill();
    }
}

void PowerUp::draw(Canvas& canvas) const {
    const float opacity = 0.5F + 0.45F * canvas.pulse(1.5F);
    canvas.glow(Layer::pickups, {.colour = 0x20d070, .size = {124, 124}, .opacity = opacity});
    canvas.sprite(Layer::pickups, {.name = kind_->asset, .size = size()});
}

}  // namespace starsweep
