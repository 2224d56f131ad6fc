// The reaper, of Classic: it aims at the hero, so the danger is in standing still.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind reaper{
    .name = "reaper",
    .sprite = "classic-reaper",
    .shard = "shard-crimson",
    .engines = {{-16, -20}, {16, -20}},
    .attacks = {{.pattern = Pattern::aimed,
                 .speed = per_second(220),
                 .delay = seconds(2),
                 .every = seconds(4),
                 .jitter = seconds(4),
                 .muzzles = {{0, 25}},
                 .heard_charging = true}},
};

}  // namespace starsweep::enemies
