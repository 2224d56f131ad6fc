// The prism: when it is shot it splits into two armed slivers.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind sliver;

extern const EnemyKind prism{
    .name = "prism",
    .sprite = "enemy-prism",
    .shard = "shard-obsidian",
    .picture = {80, 92},
    .hitbox = {68, 82},
    .health = 130,
    .points = 400,
    .path = "drift",
    .parting_shots = {{.pattern = Pattern::fan,
                       .launches = built_in(sliver),
                       .count = 2,
                       .spread = 130,
                       .speed = per_second(130)}},
};

}  // namespace starsweep::enemies
