// The capacitor: harmless until it is hit, when it fires back.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind capacitor{
    .name = "capacitor",
    .advice = "A capacitor fires back when it is hit.",
    .sprite = "enemy-capacitor",
    .shard = "shard-brass",
    .picture = {76, 84},
    .hitbox = {68, 76},
    .health = 300,
    .points = 900,
    .path = "drift",
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::needle,
                 .count = 3,
                 .spread = 30,
                 .speed = per_second(280),
                 .delay = milliseconds(400),
                 .every = milliseconds(550),
                 .answers = true,
                 .muzzles = {{0, 40}}}},
};

}  // namespace starsweep::enemies
