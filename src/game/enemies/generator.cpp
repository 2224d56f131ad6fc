// The generator: nothing near it can be hurt until it is destroyed.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind generator{
    .name = "generator",
    .advice = "A generator shields its neighbours. Destroy it first.",
    .sprite = "enemy-generator",
    .shard = "shard-violet",
    .picture = {88, 88},
    .spin = per_second(60),
    .hitbox = {74, 74},
    .health = 210,
    .points = 800,
    .path = "ground",
    .grounded = true,
    .influence = {.effect = Influence::Effect::shield, .radius = 215},
};

}  // namespace starsweep::enemies
