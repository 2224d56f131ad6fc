// The skiff: it comes in long, curling strings, and falls to a touch of fire.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind skiff{
    .name = "skiff",
    .sprite = "enemy-skiff",
    .picture = {52, 52},
    .engines = {{0, -16}},
    .facing = Facing::forward,
    .hitbox = {44, 44},
    .health = 6,
    .points = 50,
};

}  // namespace starsweep::enemies
