// The wisp: it fades out to move, and can be hit only when it stops to fire.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind wisp{
    .name = "wisp",
    .advice = "A wisp can be hit only while it is still.",
    .sprite = "enemy-wisp",
    .shard = "shard-brass",
    .picture = {56, 56},
    .hitbox = {52, 52},
    .health = 70,
    .points = 450,
    .path = "blink",
    .ghost = true,
    .attacks = {{.pattern = Pattern::ring,
                 .count = 9,
                 .speed = per_second(175),
                 .delay = milliseconds(750),
                 .every = milliseconds(1600),
                 .turn = 20}},
};

}  // namespace starsweep::enemies
