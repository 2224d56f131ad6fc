// The rock: a smaller shelter, which breaks into pebbles.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind pebble;

extern const EnemyKind rock{
    .name = "rock",
    .sprite = "enemy-rock",
    .shard = "shard-rock",
    .picture = {76, 76},
    .spin = per_second(-30),
    .hitbox = {62, 62},
    .health = 55,
    .points = 120,
    .path = "drift",
    .solid = true,
    .influence = {.effect = Influence::Effect::cover, .radius = 38},
    .parting_shots = {{.pattern = Pattern::fan,
                       .launches = built_in(pebble),
                       .count = 3,
                       .spread = 100,
                       .speed = per_second(160)}},
};

}  // namespace starsweep::enemies
