// The wraith: it comes from behind, turns, and fires a burst of needles.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind wraith{
    .name = "wraith",
    .advice = "A line from the bottom edge: something is behind you.",
    .sprite = "enemy-wraith",
    .picture = {60, 80},
    .engines = {{0, -34}},
    .facing = Facing::forward,
    .hitbox = {52, 60},
    .health = 70,
    .points = 400,
    .path = "behind",
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::needle,
                 .count = 2,
                 .spread = 14,
                 .speed = per_second(320),
                 .delay = milliseconds(2300),
                 .every = milliseconds(1300),
                 .burst = 3}},
};

}  // namespace starsweep::enemies
