// The escort: a fighter fresh from the line. It veers toward the hero, and fires once.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {

extern const EnemyKind escort{
    .name = "escort",
    .sprite = "enemy-escort",
    .picture = {48, 52},
    .engines = {{-16, -22}, {16, -22}},
    .facing = Facing::forward,
    .hitbox = {44, 44},
    .health = 26,
    .points = 120,
    .homing = per_second(13),
    .attacks = {{.pattern = Pattern::aimed,
                 .speed = per_second(215),
                 .delay = milliseconds(700),
                 .every = seconds(6),
                 .jitter = milliseconds(500),
                 .muzzles = {{0, 24}}}},
};

}  // namespace starsweep::enemies
