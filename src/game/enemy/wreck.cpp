#include "starsweep/game/enemy/wreck.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks burning_time = milliseconds(1300);
constexpr Ticks between_blasts = milliseconds(110);
constexpr float sinking_speed = per_second(26);

}  // namespace

void Wreck::update(World& world) {
    move_by({0, sinking_speed});

    if (++age_ % between_blasts == 0) {
        const Vec2 reach = half(kind_->picture) * 0.8F;
        const Vec2 offset{world.random().real(-reach.x, reach.x),
                          world.random().real(-reach.y, reach.y)};
        world.spawn<Explosion>(centre() + offset, Blast{.diameter = 140, .shard = kind_->shard},
                               world.tick());
    }

    if (age_ == burning_time) {
        const float diameter = std::min(kind_->picture.width * 1.3F, 480.0F);
        world.spawn<Explosion>(centre(), Blast{.diameter = diameter, .shard = kind_->shard},
                               world.tick());
        world.events().emit(WreckBurst{*this});
        kill();
    }
}

void Wreck::draw(Canvas& canvas) const {
    const float heat = fraction_of(age_, burning_time);
    Sprite hull = sprite_of(*kind_);
    hull.offset = {8 * canvas.pulse(14) - 4, 0};
    hull.flash = heat;

    canvas.sprite(Layer::enemies, hull);
    canvas.glow(Layer::enemies, {0xff8c1a, kind_->picture, {}, heat});
}

}  // namespace starsweep
