// The sniper: it holds its place and fires fast needles at the hero. A sidestep is enough.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind sniper{
    .name = "sniper",
    .sprite = "enemy-sniper",
    .shard = "shard-violet",
    .picture = {80, 80},
    .engines = {{-6, -34}, {6, -34}},
    .core = {0, -13},
    .facing = Facing::hero,
    .hitbox = {68, 64},
    .health = 90,
    .points = 400,
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::needle,
                 .speed = per_second(340),
                 .delay = milliseconds(800),
                 .every = milliseconds(1300),
                 .jitter = milliseconds(400),
                 .burst = 3,
                 .muzzles = {{0, 40}}}},
};

}  // namespace starsweep::enemies
