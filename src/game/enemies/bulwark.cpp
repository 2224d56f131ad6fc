// The bulwark: in Classic, a slab of armour that flies in front of the guns. It only rams.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind bulwark{
    .name = "bulwark",
    .sprite = "classic-bulwark",
    .engines = {{-16, -20}, {16, -20}},
};

}  // namespace starsweep::enemies
