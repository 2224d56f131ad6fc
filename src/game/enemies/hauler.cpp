// The hauler: it pushes a rock ahead of it, and fires from behind that.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind rock;

extern const EnemyKind hauler{
    .name = "hauler",
    .sprite = "enemy-hauler",
    .shard = "shard-brass",
    .picture = {92, 70},
    .engines = {{-14, -31}, {14, -31}},
    .hitbox = {90, 60},
    .health = 110,
    .points = 500,
    .path = "drift",
    .attacks = {{.pattern = Pattern::aimed,
                 .speed = per_second(210),
                 .delay = milliseconds(900),
                 .every = milliseconds(1500),
                 .burst = 2,
                 .burst_gap = milliseconds(180),
                 .muzzles = {{-42, 14}, {42, 14}}}},
    .parts = {{.kind = built_in(rock), .offset = {0, 62}}},
};

}  // namespace starsweep::enemies
