// The raider: Classic's rank and file. It only rams.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind raider{
    .name = "raider",
    .sprite = "classic-raider",
    .shard = "shard-crimson",
    .engines = {{-16, -20}, {16, -20}},
};

}  // namespace starsweep::enemies
