// The prospector: it lobs shells that burst into rings.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind prospector{
    .name = "prospector",
    .advice = "A glowing shell is about to burst. Give it room.",
    .sprite = "enemy-prospector",
    .shard = "shard-brass",
    .picture = {84, 76},
    .hitbox = {74, 66},
    .health = 210,
    .points = 600,
    .path = "hover",
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::shell,
                 .speed = per_second(210),
                 .ballistics = {.shrapnel = 10, .fuse = milliseconds(1300)},
                 .delay = milliseconds(700),
                 .every = milliseconds(1700),
                 .muzzles = {{0, 30}}}},
};

}  // namespace starsweep::enemies
