#include "starsweep/game/power_up.hpp"

#include <algorithm>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"

namespace starsweep {
namespace {

constexpr Size power_up_size{46, 46};
constexpr float drift_speed = per_second(90);
constexpr float pull_speed = per_second(480);

// However many upgrades a pack lets pile up.
constexpr int greatest_perk = 1'000'000;
constexpr int most_wingmen = 32;

}  // namespace

void PowerUpKind::give_to(World& world, Hero& hero) const {
    Weapon& weapon = hero.weapon();
    weapon.bombs = std::min(weapon.bombs + benefit.bombs, max_bombs);
    weapon.power = std::min(weapon.power + benefit.power, max_power);
    world.set_lives(hero.player(), world.lives_of(hero.player()) + benefit.lives);

    if (at_once != nullptr) {
        at_once(world, hero);
    }
}

void PowerUpKind::improve(Perks& perks) const {
    perks.fire_rate = benefit.fire_rate > 0 ? benefit.fire_rate : perks.fire_rate;
    perks.shielded = perks.shielded || benefit.shield;
    perks.reach = std::max(perks.reach, benefit.reach);
    perks.damage_percent = std::min(perks.damage_percent + benefit.damage_percent, greatest_perk);
    perks.quicker_reload += benefit.quicker_reload;
    perks.wingmen = std::min(perks.wingmen + benefit.wingmen, most_wingmen);
    perks.longer_chain += benefit.longer_chain;
    perks.graze_factor = std::min(perks.graze_factor * benefit.graze_factor, greatest_perk);

    if (perks.barrier_recharge == 0) {
        perks.barrier_recharge = benefit.barrier;
    } else {
        perks.barrier_recharge = std::max<Ticks>(perks.barrier_recharge - benefit.barrier_gain, 1);
    }

    if (grant != nullptr) {
        grant(perks);
    }
}

std::vector<const PowerUpKind*> classic_power_ups() {
    std::vector<const PowerUpKind*> kinds(coded_power_up_kinds().begin(),
                                          coded_power_up_kinds().end());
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
