// The twin: it fires ahead and behind. Focus turns both guns forward.
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/player/bombs/nova.hpp"

namespace starsweep::ships {
namespace {

constexpr LaserKind shot{
    .sprites = {"laser", "laser-2"}, .size = {16, 52}, .damage = 4, .brightness = 0.7F};
constexpr float shot_speed = per_second(1100);

void shoot(World& world, const Hero& hero) {
    const Vec2 corner = hero.centre() - half(shot.size);
    const float second_gun = hero.focused() ? -shot_speed : shot_speed;

    world.spawn<Laser>(corner - Vec2{9, 0}, Vec2{0, -shot_speed}, shot, hero.player());
    world.spawn<Laser>(corner + Vec2{9, 0}, Vec2{0, second_gun}, shot, hero.player());
}

void detonate(World& world, const Hero& hero) {
    world.spawn<Nova>(hero.centre());
}

}  // namespace

extern const Ship twin{
    .name = "twin",
    .summary = "It fires ahead and behind; focus turns both guns forward.",
    .bomb = "NOVA",
    .hitbox = core_hitbox,
    .movement = {.speed = per_second(520), .focus_speed = per_second(250), .margin = 24},
    .weapon = {.reload = milliseconds(75), .sound = "volley", .shoot = shoot, .detonate = detonate},
    .look = fleet_look("hero", "hero-2"),
};

}  // namespace starsweep::ships
