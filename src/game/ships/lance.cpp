// The lance: the fastest ship, with narrow bolts that go through every enemy in their way. Focus
// fuses them into one. Its bomb is a sunbeam.
#include <array>
#include <set>
#include <string_view>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/player/bombs/sunbeam.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/player/weapon.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep::ships {
namespace {

constexpr float bolt_speed = per_second(1200);
constexpr PerPlayer<std::string_view> bolt_sprites{"laser-lance", "laser-lance-2"};

// By power level: one bolt when focused, and otherwise a lighter one with a bolt on either side.
constexpr LaserKind bolt(float width, int damage) {
    return {bolt_sprites, {width, 110}, damage, 0.72F};
}
constexpr std::array<LaserKind, max_power> fused{bolt(14, 7), bolt(16, 9), bolt(18, 12),
                                                 bolt(20, 14), bolt(22, 17)};
constexpr std::array<LaserKind, max_power> middle{bolt(12, 4), bolt(12, 4), bolt(14, 6),
                                                  bolt(14, 6), bolt(16, 7)};
constexpr std::array<LaserKind, max_power> outer{bolt(8, 1), bolt(9, 2), bolt(9, 2), bolt(11, 3),
                                                 bolt(12, 4)};

class Bolt : public Laser {
public:
    using Laser::Laser;

    bool strike(ObjectId target) override { return pierced_.insert(target).second; }

private:
    std::set<ObjectId> pierced_;
};

void shoot(World& world, const Hero& hero) {
    const auto level = static_cast<std::size_t>(hero.weapon().power - 1);
    const auto launch = [&](const LaserKind& kind, Vec2 offset, float degrees) {
        world.spawn<Bolt>(hero.centre() + offset - half(kind.size),
                          turned_by({0, -bolt_speed}, degrees), kind, hero.player());
    };

    if (hero.focused()) {
        return launch(fused[level], {0, -76}, 0);
    }
    launch(middle[level], {0, -76}, 0);
    for (const float side : {-1.0F, 1.0F}) {
        launch(outer[level], {side * 30, -50}, side * 0.45F * static_cast<float>(level + 1));
    }
}

void detonate(World& world, const Hero& hero) {
    world.spawn<Sunbeam>(hero);
}

}  // namespace

extern const Ship lance{
    .name = "lance",
    .summary = "The fastest. Its bolts pierce a whole column; focus fuses them into one.",
    .bomb = "SUNBEAM",
    .hitbox = core_hitbox,
    .movement = {.speed = per_second(580), .focus_speed = per_second(262), .margin = 24},
    .weapon = {.reload = milliseconds(83),
               .sound = "lance",
               .bomb_sound = "bomb-lance",
               .shoot = shoot,
               .detonate = detonate},
    .look = fleet_look("hero-lance", "hero-lance-2"),
};

}  // namespace starsweep::ships
