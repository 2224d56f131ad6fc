// The reaper: it aims at the hero, so the danger is in standing still.
#include "starsweep/game/enemy.hpp"

namespace starsweep::enemies {

extern const EnemyKind reaper{
    .name = "reaper",
    .sprite = "classic-reaper",
    .shard = "shard-crimson",
    .firing = FiringPattern{.shortest_wait = seconds(4),
                            .longest_wait = seconds(8),
                            .speed = per_second(220),
                            .aimed = true},
};

}  // namespace starsweep::enemies
