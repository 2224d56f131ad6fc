// The skate: it glides past, leaving strings of bullets that snake.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind skate{
    .name = "skate",
    .sprite = "enemy-skate",
    .picture = {96, 60},
    .facing = Facing::forward,
    .hitbox = {76, 56},
    .health = 60,
    .points = 300,
    .path = "weave",
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::star,
                 .speed = per_second(215),
                 .ballistics = {.weave = 38},
                 .delay = milliseconds(600),
                 .every = milliseconds(2200),
                 .burst = 5,
                 .burst_gap = milliseconds(130),
                 .muzzles = {{0, 24}}}},
};

}  // namespace starsweep::enemies
