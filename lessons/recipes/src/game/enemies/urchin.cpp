// The urchin: it fires slow rings, and a last one as it dies.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind urchin{
    .name = "urchin",
    .sprite = "enemy-mine",
    .picture = {76, 76},
    .spin = per_second(40),
    .hitbox = {60, 60},
    .health = 60,
    .points = 400,
    .path = "hover",
    .attacks = {{.pattern = Pattern::ring, .count = 9, .speed = per_second(160)}},
    .parting_shots = {{.pattern = Pattern::ring, .bullet = BulletShape::star, .count = 14}},
};

}  // namespace starsweep::enemies
