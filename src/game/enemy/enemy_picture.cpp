// What an enemy looks like.
#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/gun.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/flight.hpp"

namespace starsweep {
namespace {

// A dotted line along the way that it is about to charge.
void draw_warning(Canvas& canvas, Vec2 warning) {
    const float progress = length(warning);
    canvas.glow(Layer::flames, {0xff5a20, {150, 150}, {}, progress});
    for (int dash = 1; dash <= 16 && progress > 0; ++dash) {
        const float along = 50 * static_cast<float>(dash);
        canvas.streak(Layer::flames, {0xff7a30,
                                      {2, 30},
                                      warning * (along / progress),
                                      degrees_from_down(warning * -1),
                                      std::min(progress * 4 - along / 500, 0.9F)});
    }
}

// A part is drawn over its owner, whatever it would be by itself.
Layer layer_of(const Enemy& enemy) {
    const EnemyKind& kind = enemy.kind();
    return kind.grounded && enemy.motion().owner() == 0 ? Layer::ground
           : kind.behind                                ? Layer::underside
                                                        : Layer::enemies;
}

}  // namespace

void Enemy::draw(Canvas& canvas) const {
    const float scale = std::sqrt(kind_->picture.width / enemy_size.width);
    const float heading = degrees_from_down(motion_.facing());
    const bool alive = tangible() && !motion_.asleep();

    for (const Vec2 engine : alive ? std::span(kind_->engines) : std::span<const Vec2>()) {
        canvas.flame(
            {turned_to(engine, motion_.facing()), {5.5F * scale, 36 * scale}, heading + 180, true});
    }
    draw_warning(canvas, motion_.warning());

    if (!kind_->sprite.empty()) {
        Sprite sprite =
            motion_.asleep() ? Sprite{kind_->disguise, kind_->picture} : sprite_of(*kind_);
        sprite.degrees =
            heading + std::round(kind_->spin * static_cast<float>(motion_.age()) / 5) * 5;
        sprite.opacity = tangible() ? 1 : 0.25F;
        sprite.flash = hull_.struck() / std::max(scale * scale, 1.0F);
        canvas.sprite(layer_of(*this), sprite);

        const float warmth = alive && !kind_->solid ? 0.35F + 0.35F * canvas.pulse(0.8F) : 0;
        canvas.glow(layer_of(*this), {0xff5a20, Size{46, 46} * scale * scale,
                                      turned_to(kind_->core, motion_.facing()), warmth});
    }
    if (hull_.shielded() && motion_.owner() == 0) {
        Sprite bubble = bubble_around(*kind_);
        bubble.opacity = 0.7F + 0.3F * canvas.pulse(1);
        canvas.sprite(Layer::lasers, bubble);
    }
    for (const Gun& gun : guns_) {
        gun.draw(canvas, motion_.facing());
    }
}

Sprite sprite_of(const EnemyKind& kind) {
    return {.name = kind.sprite,
            .size = kind.picture,
            .image = kind.image ? *kind.image : std::string_view()};
}

Sprite bubble_around(const EnemyKind& kind) {
    const float width = std::max(kind.picture.width, kind.picture.height) * 1.12F + 16;
    return {.name = "enemy-shield", .size = {width, width}, .luminous = true};
}

}  // namespace starsweep
