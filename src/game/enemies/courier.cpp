// The courier: an unarmed freighter, there to be robbed of a power-up.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind courier{
    .name = "courier",
    .sprite = "enemy-courier",
    .shard = "shard-brass",
    .picture = {84, 84},
    .engines = {{-14, -36}, {14, -36}},
    .core = {0, 4},
    .hitbox = {62, 76},
    .health = 55,
    .points = 300,
};

}  // namespace starsweep::enemies
