// The bunker: an emplacement with a turret on top. Ships fly over it.
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep::enemies {
namespace {

const EnemyKind turret{
    .name = "bunker's turret",
    .sprite = "enemy-bunker-gun",
    .picture = {64, 64},
    .facing = Facing::hero,
    .hitbox = {40, 40},
    .health = 0,
    .grounded = true,
    .attacks = {{.pattern = Pattern::aimed,
                 .bullet = BulletShape::needle,
                 .speed = per_second(240),
                 .delay = milliseconds(700),
                 .every = milliseconds(1700),
                 .jitter = milliseconds(500),
                 .burst = 2,
                 .burst_gap = milliseconds(160),
                 .muzzles = {{0, 30}}}},
};

}  // namespace

extern const EnemyKind bunker{
    .name = "bunker",
    .advice = "Emplacements are below you. Only their fire can hurt.",
    .sprite = "enemy-bunker",
    .picture = {84, 84},
    .hitbox = {72, 72},
    .health = 150,
    .points = 450,
    .path = "ground",
    .grounded = true,
    .parts = {{.kind = built_in(turret)}},
};

}  // namespace starsweep::enemies
