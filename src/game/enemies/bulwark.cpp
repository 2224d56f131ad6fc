// The bulwark: a slab of armour that flies in front of the guns. It only rams.
#include "starsweep/game/enemy.hpp"

namespace starsweep::enemies {

extern const EnemyKind bulwark{
    .name = "bulwark",
    .sprite = "classic-bulwark",
    .shard = "shard-steel",
};

}  // namespace starsweep::enemies
