// The mine: it only drifts, but shooting it bursts it into a ring of bullets.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind mine{
    .name = "mine",
    .sprite = "enemy-mine",
    .shard = "shard-crimson",
    .picture = {56, 56},
    .spin = per_second(50),
    .hitbox = {44, 44},
    .health = 34,
    .points = 150,
    .parting_shots = {{.pattern = Pattern::ring, .count = 10, .speed = per_second(160)}},
};

}  // namespace starsweep::enemies
