// The hulk: a piece of a dead warship, too tough to be worth breaking. It is good cover.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind hulk{
    .name = "hulk",
    .sprite = "enemy-hulk",
    .picture = {150, 110},
    .spin = per_second(4),
    .behind = true,
    .hitbox = {112, 88},
    .health = 700,
    .points = 1000,
    .path = "drift",
    .solid = true,
    .influence = {.effect = Influence::Effect::cover, .radius = 64},
};

}  // namespace starsweep::enemies
