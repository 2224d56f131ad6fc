#include "starsweep/game/player/bombs/sunbeam.hpp"

#include <algorithm>
#include <cmath>

#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/bombs/area_damage.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {
namespace {

constexpr Ticks widening_time = milliseconds(220);
constexpr float reach = 1000;

}  // namespace

Sunbeam::Sunbeam(const Hero& hero, const BombKind& kind)
    : GameObject(type, hero.centre(), {}), kind_(&kind), player_(hero.player()) {}

void Sunbeam::update(World& world) {
    move_to(hero_of(world, player_)->centre());
    if (age_++ == 0) {
        fizzle_all_bullets(world);
    }

    const Rect column{centre().x - half_width(), 0, centre().x + half_width(), centre().y};
    deal_area_damage(
        world, [&column](const GameObject& object) { return intersects(object.bounds(), column); },
        age_ % kind_->interval == 0 ? kind_->damage : 0);

    if (age_ == kind_->lasts) {
        kill();
    }
}

void Sunbeam::draw(Canvas& canvas) const {
    const Colour colour = player_colours[player_];
    constexpr int bands = 6;
    for (int band = bands; band > 0; --band) {
        const float edge =
            half_width() * fraction_of(band, bands) * (0.94F + 0.06F * canvas.pulse(8));
        const float start = -50 - edge * edge / 160;
        canvas.fill(Layer::lasers,
                    {{-edge, -reach, edge, start}, band > 2 ? colour : 0xffffff, 0.2F});
    }

    const float strength = half_width() * 2 / kind_->width;
    canvas.glow(Layer::lasers, {colour, {420, 300}, {0, -80}, strength});
    canvas.glow(Layer::lasers, {0xffffff, {240, 170}, {0, -70}, strength});
    for (int ray = 0; ray < 22; ++ray) {
        const float up = std::fmod(static_cast<float>(ray * 271 + age_ * 16), reach);
        const float across = half_width() * (fraction_of(ray, 21) * 2.2F - 1.1F);
        canvas.streak(Layer::lasers, {0xe8fcff, {3, 170}, {across, -230 - up}, 0, strength});
    }
}

float Sunbeam::half_width() const {
    return kind_->width / 2 *
           std::min(fraction_of(std::min(age_, kind_->lasts - age_), widening_time), 1.0F);
}

}  // namespace starsweep
