#include "starsweep/game/enemy/wreck.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks between_blasts = milliseconds(110);
constexpr float sinking_speed = per_second(26);

}  // namespace

void Wreck::update(World& world) {
    move_by({0, sinking_speed});

    const Rules& rules = content_of(world).rules;
    ++age_;

    if (rules.wreck_shuffle > 0 && age_ % rules.wreck_shuffle == 0) {
        world.random().bits();
        world.random().bits();
    }

    if (age_ % between_blasts == 0) {
        Random sparks(id() + static_cast<std::uint64_t>(age_));
        const Vec2 reach = half(kind_->picture) * 0.8F;
        const Vec2 offset{sparks.real(-reach.x, reach.x), sparks.real(-reach.y, reach.y)};
        world.spawn<Explosion>(centre() + offset, Blast{.diameter = 140, .shard = kind_->shard},
                               world.tick());
    }

    if (age_ == lasts_) {
        const float diameter = std::min(kind_->picture.width * 1.3F, 480.0F);
        world.spawn<Explosion>(centre(), Blast{.diameter = diameter, .shard = kind_->shard},
                               world.tick());
        world.events().emit(WreckBurst{*this});
        kill();
    }
}

void Wreck::draw(Canvas& canvas) const {
    const float heat = fraction_of(age_, lasts_);
    Sprite hull = sprite_of(*kind_);
    hull.offset = {8 * canvas.pulse(14) - 4, 0};
    hull.flash = heat;

    canvas.sprite(Layer::enemies, hull);
    canvas.glow(Layer::enemies, {0xff8c1a, kind_->picture, {}, heat});
}

}  // namespace starsweep
