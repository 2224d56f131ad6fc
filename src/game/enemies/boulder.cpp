// The boulder: it stops every shot, friendly or hostile, and breaks into rocks.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind rock;

extern const EnemyKind boulder{
    .name = "boulder",
    .advice = "Rocks stop their shots as well as yours, and split when broken.",
    .sprite = "enemy-boulder",
    .shard = "shard-rock",
    .picture = {132, 132},
    .spin = per_second(14),
    .hitbox = {104, 104},
    .health = 190,
    .points = 300,
    .path = "drift",
    .solid = true,
    .influence = {.effect = Influence::Effect::cover, .radius = 62},
    .parting_shots = {{.pattern = Pattern::fan,
                       .launches = built_in(rock),
                       .count = 2,
                       .spread = 80,
                       .speed = per_second(115)}},
};

}  // namespace starsweep::enemies
