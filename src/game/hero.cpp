#include "starsweep/game/hero.hpp"

#include <cmath>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr float lean_per_tick = 0.1F;
constexpr float bank_degrees = 8;
constexpr Ticks shield_warning = seconds(2);

void draw_shield(Canvas& canvas, const Powers& powers, float width) {
    const bool failing = !powers.perks_after(shield_warning).shielded;
    const float opacity = failing ? 0.15F + 0.7F * canvas.pulse(3) : 0.7F + 0.2F * canvas.pulse(1);
    canvas.sprite(Layer::hero,
                  {.name = "shield", .size = {width, width}, .opacity = opacity, .luminous = true});
}

}  // namespace

Hero::Hero(const Ship& ship, Vec2 position, std::size_t player)
    : Avatar(type, position, ship.hitbox, player), ship_(&ship) {}

void Hero::update(World& world) {
    const Movement& movement = ship_->movement;
    const Vec2 step = travel(movement, world.field());
    lean_ = between(lean_, step * (1 / movement.speed), lean_per_tick);

    safety_.tick();
    if (powers_.tick()) {
        world.events().emit(PowerRanOut{*this});
    }

    weapon_.tick();
    if (keys().has(Key::fire)) {
        weapon_.fire(world, *this);
    }
}

void Hero::draw(Canvas& canvas) const {
    const ShipLook& look = ship_->look;
    const bool has_engines = look.engine != Vec2{};
    const float bank = has_engines ? std::round(lean_.x * bank_degrees / 2) * 2 : 0;
    const float opacity = safe() ? 0.35F + 0.5F * canvas.pulse(3) : 1;

    canvas.glow(Layer::flames, {.colour = 0x1470ff, .size = look.size * 2.1F, .opacity = 0.3F});
    for (const float side : {-1.0F, 1.0F}) {
        if (has_engines) {
            canvas.flame(
                {{side * look.engine.x - bank * 0.6F, look.engine.y}, {8, 68 - 28 * lean_.y}});
        }
    }

    canvas.sprite(Layer::hero, {look.sprites[player()], look.size, look.offset, bank, opacity});
    canvas.glow(Layer::hero, {player_colours[player()], {28, 28}, look.core});
    canvas.glow(Layer::hero, {0x7fe8ff, {60, 60}, look.nose, weapon_.firing()});

    if (powers_.perks().shielded) {
        draw_shield(canvas, powers_, look.shield);
    }
    if (focused()) {
        canvas.sprite(Layer::bullet_glows, {.name = "hitbox", .size = {22, 22}});
    }
}

}  // namespace starsweep
