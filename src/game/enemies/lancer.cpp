// The lancer: it burns the lane below it with a beam.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind lancer{
    .name = "lancer",
    .advice = "A pink lane is about to burn. Leave it.",
    .sprite = "enemy-lancer",
    .picture = {64, 104},
    .engines = {{0, -48}},
    .hitbox = {56, 92},
    .health = 330,
    .points = 600,
    .path = "hover",
    .attacks = {{.pattern = Pattern::beam,
                 .lasts = milliseconds(1400),
                 .delay = milliseconds(900),
                 .every = milliseconds(700),
                 .muzzles = {{0, 46}}}},
};

}  // namespace starsweep::enemies
