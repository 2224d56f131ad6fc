// The well: it bends every shot toward itself, and swallows the bullets that fall in.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind well{
    .name = "well",
    .advice = "A gravity well bends every shot, yours too.",
    .sprite = "enemy-well",
    .shard = "shard-obsidian",
    .picture = {96, 96},
    .spin = per_second(-90),
    .hitbox = {76, 76},
    .health = 900,
    .points = 1200,
    .path = "drift",
    .influence = {.effect = Influence::Effect::gravity, .radius = 250, .strength = 1},
};

}  // namespace starsweep::enemies
