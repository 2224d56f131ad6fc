// The stingray: a frigate that fires missiles in pairs.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind missile;

extern const EnemyKind stingray{
    .name = "stingray",
    .sprite = "enemy-stingray",
    .shard = "shard-crimson",
    .picture = {108, 84},
    .engines = {{-14, -28}, {14, -28}},
    .hitbox = {96, 70},
    .health = 330,
    .points = 900,
    .path = "hover",
    .attacks = {{.pattern = Pattern::fan,
                 .launches = built_in(missile),
                 .speed = per_second(235),
                 .delay = milliseconds(800),
                 .every = milliseconds(1000),
                 .burst = 2,
                 .burst_gap = milliseconds(350),
                 .turn = 90,
                 .muzzles = {{-36, 38}, {36, 38}}}},
};

}  // namespace starsweep::enemies
