#include "starsweep/view/hud/boss_portrait.hpp"

#include <algorithm>

#include "starsweep/game/enemy.hpp"

namespace starsweep {
namespace {

// A part farther out than this is left out of the portrait, which would otherwise be tiny.
constexpr float portrait_reach = 200;

Vec2 place_in_portrait(const Part& part, const EnemyKind& boss) {
    return part.offset + Vec2{part.mirrored ? boss.picture.width : 0, 0};
}

bool in_portrait(const Part& part) {
    return !part.kind->sprite.empty() && part.trail == 0 && length(part.offset) < portrait_reach;
}

}  // namespace

void draw_boss_portrait(const Pen& pen, Size room, const EnemyKind& boss,
                        std::span<const Part> parts) {
    // The scale is that of the whole boss, so that it does not change as parts are lost.
    Rect whole = Rect::around({}, boss.picture);
    for (const Part& part : boss.parts) {
        const Rect box = Rect::around(place_in_portrait(part, boss), part.kind->picture);
        if (in_portrait(part)) {
            whole = {std::min(whole.left, box.left), std::min(whole.top, box.top),
                     std::max(whole.right, box.right), std::max(whole.bottom, box.bottom)};
        }
    }

    const Pen portrait =
        pen.scaled(std::min(room.width / whole.width(), room.height / whole.height()))
            .moved(whole.centre() * -1);
    const auto draw_parts = [&](bool behind) {
        for (const Part& part : parts) {
            if (in_portrait(part) && part.kind->behind == behind) {
                Sprite sprite = sprite_of(*part.kind);
                sprite.offset = place_in_portrait(part, boss);
                sprite.degrees =
                    part.kind->facing == Facing::outward ? degrees_from_down(sprite.offset) : 0;
                portrait.sprite(sprite);
            }
        }
    };

    draw_parts(true);
    portrait.sprite(sprite_of(boss));
    draw_parts(false);
}

}  // namespace starsweep
