// The sower: it crosses the field, laying limpets behind it.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind limpet;

extern const EnemyKind sower{
    .name = "sower",
    .sprite = "enemy-sower",
    .picture = {112, 64},
    .hitbox = {104, 56},
    .health = 340,
    .points = 900,
    .path = "traverse",
    .attacks = {{.pattern = Pattern::fan,
                 .launches = built_in(limpet),
                 .speed = per_second(115),
                 .delay = milliseconds(500),
                 .every = milliseconds(750),
                 .muzzles = {{0, 36}}}},
};

}  // namespace starsweep::enemies
