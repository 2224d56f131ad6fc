// The seraph: it spreads slow fans of needles, which then gather speed.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind seraph{
    .name = "seraph",
    .sprite = "enemy-seraph",
    .shard = "shard-obsidian",
    .picture = {116, 100},
    .hitbox = {100, 84},
    .health = 480,
    .points = 1200,
    .path = "hover",
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::needle,
                 .count = 7,
                 .spread = 96,
                 .speed = per_second(110),
                 .ballistics = {.gain = 3},
                 .delay = milliseconds(800),
                 .every = milliseconds(1400),
                 .burst = 2,
                 .burst_gap = milliseconds(300),
                 .turn = 8,
                 .muzzles = {{0, 30}}}},
};

}  // namespace starsweep::enemies
