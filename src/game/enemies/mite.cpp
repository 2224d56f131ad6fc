// The mite: it comes in swarms, and homes in.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind mite{
    .name = "mite",
    .sprite = "enemy-mite",
    .shard = "shard-brass",
    .picture = {38, 38},
    .engines = {{0, -14}},
    .facing = Facing::forward,
    .hitbox = {34, 34},
    .health = 9,
    .points = 60,
    .path = "chase",
    .homing = per_second(42),
};

}  // namespace starsweep::enemies
