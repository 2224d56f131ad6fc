// The raider: the rank and file. It only rams.
#include "starsweep/game/enemy.hpp"

namespace starsweep::enemies {

extern const EnemyKind raider{
    .name = "raider",
    .sprite = "classic-raider",
    .shard = "shard-crimson",
};

}  // namespace starsweep::enemies
