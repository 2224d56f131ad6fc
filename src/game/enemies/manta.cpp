// The manta: Classic's broad-winged escort. It only rams.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind manta{
    .name = "manta",
    .sprite = "classic-manta",
    .shard = "shard-violet",
    .engines = {{-16, -20}, {16, -20}},
};

}  // namespace starsweep::enemies
