// The limpet: a mine that creeps after the hero, and spits when it is shot.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind limpet{
    .name = "limpet",
    .sprite = "enemy-limpet",
    .shard = "shard-crimson",
    .picture = {46, 46},
    .spin = per_second(90),
    .hitbox = {38, 38},
    .health = 30,
    .points = 120,
    .path = "chase",
    .homing = per_second(30),
    .parting_shots = {{.pattern = Pattern::ring, .count = 5, .speed = per_second(150)}},
};

}  // namespace starsweep::enemies
