// The lurker: it drifts like scrap until the hero is near or hits it, and then it pounces.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind lurker{
    .name = "lurker",
    .advice = "Not all of this scrap is dead.",
    .sprite = "enemy-lurker",
    .disguise = "enemy-lurker-asleep",
    .picture = {76, 76},
    .facing = Facing::forward,
    .hitbox = {62, 62},
    .health = 150,
    .points = 500,
    .path = "drift",
    .attacks = {{.pattern = Pattern::ring,
                 .bullet = BulletShape::needle,
                 .count = 8,
                 .speed = per_second(210),
                 .delay = milliseconds(600),
                 .every = seconds(9)}},
};

}  // namespace starsweep::enemies
