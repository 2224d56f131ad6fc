// The interceptor: it shadows the hero from above, firing straight down.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind interceptor{
    .name = "interceptor",
    .sprite = "enemy-interceptor",
    .shard = "shard-crimson",
    .picture = {68, 64},
    .engines = {{0, -22}},
    .hitbox = {62, 56},
    .health = 120,
    .points = 400,
    .path = "stalk",
    .attacks = {{.pattern = Pattern::fan,
                 .bullet = BulletShape::needle,
                 .speed = per_second(270),
                 .delay = milliseconds(800),
                 .every = milliseconds(1300),
                 .burst = 2,
                 .muzzles = {{-31, 31}, {31, 31}}}},
};

}  // namespace starsweep::enemies
