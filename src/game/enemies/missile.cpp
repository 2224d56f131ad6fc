// The missile: it homes in, and can be shot down.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind missile{
    .name = "missile",
    .advice = "Missiles home in. Shoot them, or turn late.",
    .sprite = "enemy-missile",
    .shard = "shard-crimson",
    .picture = {26, 54},
    .engines = {{0, -24}},
    .facing = Facing::forward,
    .hitbox = {32, 32},
    .health = 12,
    .points = 60,
    .path = "chase",
    .homing = per_second(62),
};

}  // namespace starsweep::enemies
