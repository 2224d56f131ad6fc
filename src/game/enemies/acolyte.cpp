// The acolyte: it flies in processions, throwing bullets that curve.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind acolyte{
    .name = "acolyte",
    .sprite = "enemy-acolyte",
    .shard = "shard-obsidian",
    .picture = {52, 60},
    .facing = Facing::forward,
    .hitbox = {48, 50},
    .health = 34,
    .points = 150,
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::star,
                 .speed = per_second(225),
                 .ballistics = {.curve = per_second(16)},
                 .delay = milliseconds(600),
                 .every = seconds(4),
                 .jitter = milliseconds(1200)}},
};

}  // namespace starsweep::enemies
