// The repulsor: it pushes every shot away, so only a true aim reaches it.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind repulsor{
    .name = "repulsor",
    .sprite = "enemy-repulsor",
    .shard = "shard-obsidian",
    .picture = {84, 84},
    .spin = per_second(120),
    .hitbox = {70, 70},
    .health = 420,
    .points = 1000,
    .path = "drift",
    .influence = {.effect = Influence::Effect::gravity, .radius = 200, .strength = -1.2F},
};

}  // namespace starsweep::enemies
