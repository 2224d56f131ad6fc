// The driller: it slides above the hero, and then bores straight down.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind driller{
    .name = "driller",
    .sprite = "enemy-driller",
    .shard = "shard-brass",
    .picture = {52, 88},
    .engines = {{-9, -40}, {9, -40}},
    .hitbox = {46, 78},
    .health = 85,
    .points = 250,
    .path = "plunge",
};

}  // namespace starsweep::enemies
