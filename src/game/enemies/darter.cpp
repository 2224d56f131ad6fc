// The darter: it flies in formation, and then peels off to dive.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind darter{
    .name = "darter",
    .sprite = "enemy-darter",
    .shard = "shard-crimson",
    .picture = {56, 56},
    .engines = {{0, -16}},
    .core = {0, 3},
    .facing = Facing::forward,
    .hitbox = {48, 48},
    .health = 22,
    .points = 100,
};

}  // namespace starsweep::enemies
