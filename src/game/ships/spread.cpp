// The spread ship: a wide fan of shots that focus draws into a narrow stream, and a nova bomb.
#include <array>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/player/bombs/nova.hpp"

namespace starsweep::ships {
namespace {

constexpr float shot_speed = per_second(1150);
constexpr LaserKind main_shot{{"laser", "laser-2"}, {18, 60}, 3, 0.78F};
constexpr LaserKind wing_shot{{"laser", "laser-2"}, {13, 44}, 1, 0.58F};

// Each is mirrored, and fires from its power level on.
struct WingGun {
    int power;
    float side;
    float degrees;
};

constexpr std::array<WingGun, max_power> wing_guns{
    {{1, 26, 5}, {2, 28, 10}, {3, 14, 0}, {4, 30, 15}, {5, 32, 25}}};

void shoot(World& world, const Hero& hero) {
    const auto launch = [&](const LaserKind& kind, Vec2 offset, float degrees) {
        world.spawn<Laser>(hero.centre() + offset - half(kind.size),
                           turned_by({0, -shot_speed}, degrees), kind, hero.player());
    };

    launch(main_shot, {0, -44}, 0);
    for (const WingGun& gun : wing_guns) {
        if (gun.power <= hero.weapon().power) {
            for (const float side : {-1.0F, 1.0F}) {
                launch(wing_shot, {side * gun.side * (hero.focused() ? 0.8F : 1), gun.degrees - 30},
                       side * gun.degrees * (hero.focused() ? 0.08F : 1));
            }
        }
    }
}

void detonate(World& world, const Hero& hero) {
    world.spawn<Nova>(hero.centre());
}

}  // namespace

extern const Ship spread{
    .name = "spread",
    .summary = "The all-rounder. Its fan covers the field; focus draws it into a stream.",
    .bomb = "NOVA",
    .hitbox = core_hitbox,
    .movement = {.speed = per_second(525), .focus_speed = per_second(252), .margin = 24},
    .weapon = {.reload = milliseconds(66), .sound = "volley", .shoot = shoot, .detonate = detonate},
    .look = fleet_look("hero", "hero-2"),
};

}  // namespace starsweep::ships
