// The gunner, of Classic: it fires straight down, so the danger is in lingering beneath it.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind gunner{
    .name = "gunner",
    .sprite = "classic-gunner",
    .shard = "shard-brass",
    .engines = {{-16, -20}, {16, -20}},
    .attacks = {{.pattern = Pattern::fan,
                 .speed = per_second(250),
                 .delay = seconds(1),
                 .every = seconds(3),
                 .jitter = seconds(4),
                 .muzzles = {{0, 25}},
                 .heard_charging = true}},
};

}  // namespace starsweep::enemies
