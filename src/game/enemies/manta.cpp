// The manta: a broad-winged escort. It only rams.
#include "starsweep/game/enemy.hpp"

namespace starsweep::enemies {

extern const EnemyKind manta{
    .name = "manta",
    .sprite = "classic-manta",
    .shard = "shard-violet",
};

}  // namespace starsweep::enemies
