// The crane: it drops walls of bullets, each with one hole.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind crane{
    .name = "crane",
    .advice = "Every wall has a hole. Find it early.",
    .sprite = "enemy-crane",
    .shard = "shard-crimson",
    .picture = {150, 64},
    .engines = {{-62, -28}, {62, -28}},
    .hitbox = {140, 52},
    .health = 560,
    .points = 1200,
    .path = "hover",
    .attacks = {{.pattern = Pattern::wall,
                 .count = 17,
                 .spread = 70,
                 .speed = per_second(170),
                 .delay = milliseconds(800),
                 .every = milliseconds(1400),
                 .muzzles = {{0, 30}}}},
};

}  // namespace starsweep::enemies
