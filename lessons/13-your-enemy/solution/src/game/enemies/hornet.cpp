// The hornet: it hovers, and stings with a fan of needles.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind hornet{
    .name = "hornet",
    .sprite = "enemy-stingray",
    .picture = {72, 72},
    .hitbox = {60, 56},
    .health = 40,
    .points = 300,
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::needle,
                 .count = 3,
                 .spread = 30,
                 .every = milliseconds(1200)}},
};

}  // namespace starsweep::enemies
