// The welder: it repairs every enemy near it.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind welder{
    .name = "welder",
    .advice = "A welder repairs its neighbours.",
    .sprite = "enemy-welder",
    .picture = {60, 64},
    .engines = {{0, -28}},
    .hitbox = {54, 56},
    .health = 90,
    .points = 500,
    .path = "hover",
    .influence = {.effect = Influence::Effect::repair, .radius = 190},
};

}  // namespace starsweep::enemies
