// The pylon: each two hold a fence of lightning between them.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind pylon{
    .name = "pylon",
    .advice = "Shoot either pylon to break the fence.",
    .sprite = "enemy-pylon",
    .shard = "shard-brass",
    .picture = {60, 76},
    .hitbox = {54, 68},
    .health = 75,
    .points = 300,
    .path = "drift",
    .tethered = true,
};

}  // namespace starsweep::enemies
