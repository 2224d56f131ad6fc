#include "starsweep/game/power_up.hpp"

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"

namespace starsweep {
namespace {

constexpr Size power_up_size{46, 46};
constexpr float drift_speed = per_second(90);
constexpr float pull_speed = per_second(480);

}  // namespace

std::vector<const PowerUpKind*> classic_power_ups() {
    std::vector<const PowerUpKind*> kinds(power_up_kinds().begin(), power_up_kinds().end());
    std::erase_if(kinds, [](const PowerUpKind* kind) { return !kind->in_classic; });
    return kinds;
}

PowerUp::PowerUp(const PowerUpKind& kind, Vec2 centre)
    : GameObject(type, centre - half(power_up_size), power_up_size), kind_(&kind) {}

void PowerUp::update(World& world) {
    const Hero* hero = nearest_hero(world, centre());
    const bool drawn_in =
        hero != nullptr && length(hero->centre() - centre()) < hero->powers().perks().reach;
    move_by(drawn_in ? at_most(hero->centre() - centre(), pull_speed) : Vec2{0, drift_speed});

    if (bounds().top > world.field().height) {
        kill();
    }
}

void PowerUp::draw(Canvas& canvas) const {
    const float opacity = 0.5F + 0.45F * canvas.pulse(1.5F);
    canvas.glow(Layer::pickups, {.colour = 0x20d070, .size = {124, 124}, .opacity = opacity});
    canvas.sprite(Layer::pickups, {.name = kind_->asset, .size = size()});
}

}  // namespace starsweep
