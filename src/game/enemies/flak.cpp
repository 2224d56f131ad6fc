// The flak battery: an emplacement whose four barrels throw shots that hang in the air.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind flak{
    .name = "flak",
    .sprite = "enemy-flak",
    .shard = "shard-crimson",
    .picture = {80, 80},
    .spin = per_second(45),
    .hitbox = {68, 68},
    .health = 230,
    .points = 600,
    .path = "ground",
    .grounded = true,
    .attacks = {{.pattern = Pattern::spiral,
                 .count = 4,
                 .speed = per_second(300),
                 .ballistics = {.gain = 0.4F},
                 .delay = milliseconds(900),
                 .every = milliseconds(1500),
                 .burst = 5,
                 .burst_gap = milliseconds(110),
                 .turn = 11}},
};

}  // namespace starsweep::enemies
