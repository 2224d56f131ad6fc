// The gunner: it fires straight down, so the danger is in lingering beneath it.
#include "starsweep/game/enemy.hpp"

namespace starsweep::enemies {

extern const EnemyKind gunner{
    .name = "gunner",
    .sprite = "classic-gunner",
    .shard = "shard-brass",
    .firing =
        FiringPattern{
            .shortest_wait = seconds(3), .longest_wait = seconds(7), .speed = per_second(250)},
};

}  // namespace starsweep::enemies
