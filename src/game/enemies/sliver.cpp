// The sliver: half a prism. It tumbles away, firing from both ends.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind sliver{
    .name = "sliver",
    .sprite = "enemy-sliver",
    .shard = "shard-obsidian",
    .picture = {36, 64},
    .spin = per_second(240),
    .hitbox = {44, 44},
    .health = 45,
    .points = 200,
    .attacks = {{.pattern = Pattern::spiral,
                 .bullet = BulletShape::needle,
                 .count = 2,
                 .speed = per_second(190),
                 .delay = milliseconds(700),
                 .every = milliseconds(1200),
                 .burst = 6,
                 .burst_gap = milliseconds(130),
                 .turn = 31}},
};

}  // namespace starsweep::enemies
