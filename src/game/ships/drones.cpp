// The drone carrier: the slowest ship, with a light gun. Its drones do the aiming. Its bomb is a
// swarm of missiles.
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/player/bombs/swarm.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep::ships {
namespace {

constexpr LaserKind shot{{"laser", "laser-2"}, {15, 50}, 3, 0.7F};

void shoot(World& world, const Hero& hero) {
    world.spawn<Laser>(hero.centre() - Vec2{0, 40} - half(shot.size), Vec2{0, -per_second(1100)},
                       shot, hero.player());
}

void detonate(World& world, const Hero& hero) {
    world.spawn<Swarm>(hero);
}

}  // namespace

extern const Ship drones{
    .name = "drones",
    .summary = "The slowest. Its drones fire homing darts; focus gathers them ahead.",
    .bomb = "SWARM",
    .hitbox = core_hitbox,
    .movement = {.speed = per_second(480), .focus_speed = per_second(245), .margin = 24},
    .weapon = {.reload = milliseconds(66),
               .sound = "darts",
               .bomb_sound = "bomb-swarm",
               .has_drones = true,
               .shoot = shoot,
               .detonate = detonate},
    .look = fleet_look("hero-drones", "hero-drones-2"),
};

}  // namespace starsweep::ships
