// The slinger: it hurls pebbles, which can be shot down.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind pebble;

extern const EnemyKind slinger{
    .name = "slinger",
    .sprite = "enemy-slinger",
    .picture = {104, 84},
    .engines = {{0, -38}},
    .facing = Facing::hero,
    .hitbox = {86, 76},
    .health = 260,
    .points = 700,
    .path = "hover",
    .attacks = {{.pattern = Pattern::aimed,
                 .launches = built_in(pebble),
                 .speed = per_second(290),
                 .delay = milliseconds(800),
                 .every = milliseconds(900),
                 .burst = 4,
                 .burst_gap = milliseconds(200),
                 .turn = 9,
                 .muzzles = {{0, 50}}}},
};

}  // namespace starsweep::enemies
