// The pebble: what is left of a rock. It only tumbles.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind pebble{
    .name = "pebble",
    .sprite = "enemy-pebble",
    .shard = "shard-rock",
    .picture = {40, 40},
    .spin = per_second(110),
    .hitbox = {32, 32},
    .health = 8,
    .points = 30,
};

}  // namespace starsweep::enemies
