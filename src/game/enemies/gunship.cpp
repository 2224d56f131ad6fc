// The gunship: slow and armoured. Its cannon bar the lane below it, and it throws a fan at the
// hero.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind gunship{
    .name = "gunship",
    .sprite = "enemy-gunship",
    .shard = "shard-brass",
    .picture = {104, 90},
    .engines = {{-20, -39}, {20, -39}},
    .core = {0, -10},
    .hitbox = {100, 72},
    .health = 290,
    .points = 800,
    .attacks = {{.pattern = Pattern::fan,
                 .bullet = BulletShape::needle,
                 .speed = per_second(290),
                 .delay = milliseconds(800),
                 .every = milliseconds(1700),
                 .burst = 3,
                 .burst_gap = milliseconds(150),
                 .muzzles = {{-35, 44}, {35, 44}}},
                {.pattern = Pattern::aimed,
                 .count = 5,
                 .spread = 50,
                 .speed = per_second(200),
                 .delay = milliseconds(1700),
                 .every = seconds(2),
                 .muzzles = {{0, 26}}}},
};

}  // namespace starsweep::enemies
