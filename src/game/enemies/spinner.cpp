// The spinner: it winds out a slow spiral, which is best slipped through with focus.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind spinner{
    .name = "spinner",
    .sprite = "enemy-spinner",
    .shard = "shard-violet",
    .picture = {80, 80},
    .spin = per_second(-200),
    .hitbox = {68, 68},
    .health = 320,
    .points = 700,
    .attacks = {{.pattern = Pattern::spiral,
                 .count = 3,
                 .speed = per_second(165),
                 .delay = milliseconds(700),
                 .every = milliseconds(900),
                 .burst = 14,
                 .burst_gap = milliseconds(130),
                 .turn = 13}},
};

}  // namespace starsweep::enemies
