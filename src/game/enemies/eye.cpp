// The eye: it stares at the hero, and fires a long unbroken stream.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind eye{
    .name = "eye",
    .sprite = "enemy-eye",
    .shard = "shard-obsidian",
    .picture = {76, 56},
    .hitbox = {70, 50},
    .health = 200,
    .points = 600,
    .path = "hover",
    .attacks = {{.pattern = Pattern::aimed,
                 .speed = per_second(290),
                 .delay = milliseconds(900),
                 .every = milliseconds(1300),
                 .burst = 9,
                 .burst_gap = milliseconds(110)}},
};

}  // namespace starsweep::enemies
