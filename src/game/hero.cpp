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

// Calls `act(hero, message)` for the hero of the player who sent each such message.
template <class Message, class Act>
void tell_hero(World& world, Act act) {
    world.events().on<Message>([&world, act](const Message& message) {
        if (Hero* hero = hero_of(world, message.player)) {
            act(*hero, message);
        }
    });
}

}  // namespace

Hero::Hero(const Ship& ship, Vec2 position, std::size_t player)
    : GameObject(type, position, ship.hitbox),
      ship_(&ship),

      player_(player) {}

void Hero::update(World& world) {
    const Movement& movement = ship_->movement;
    const Vec2 step = movement.step(centre(), keys_, steering_);
    move_to(movement.kept_inside(world.field(), position() + step, size()));
    lean_ = between(lean_, step * (1 / movement.speed), lean_per_tick);

    safety_.tick();
    if (powers_.tick()) {
        world.events().emit(PowerRanOut{*this});
    }

    weapon_.tick();
    if (keys_.has(Key::fire)) {
        weapon_.fire(world, *this);
    }
}

void Hero::draw(Canvas& canvas) const {
    const ShipLook& look = ship_->look;
    const float bank = std::round(lean_.x * bank_degrees / 2) * 2;
    const float opacity = safe() ? 0.35F + 0.5F * canvas.pulse(3) : 1;

    canvas.glow(Layer::flames, {.colour = 0x1470ff, .size = look.size * 2.1F, .opacity = 0.3F});
    for (const float side : {-1.0F, 1.0F}) {
        if (look.engine != Vec2{}) {
            canvas.flame(
                {{side * look.engine.x - bank * 0.6F, look.engine.y}, {8, 68 - 28 * lean_.y}});
        }
    }

    canvas.sprite(Layer::hero, {look.sprites[player_], look.size, look.offset, bank, opacity});
    canvas.glow(Layer::hero, {player_colours[player_], {28, 28}, look.core});
    canvas.glow(Layer::hero, {0x7fe8ff, {60, 60}, look.nose, weapon_.flash()});

    if (powers_.perks().shielded) {
        draw_shield(canvas, powers_, look.shield);
    }
    if (focused()) {
        canvas.sprite(Layer::bullet_glows, {.name = "hitbox", .size = {22, 22}});
    }
}

void let_players_steer(World& world) {
    tell_hero<KeyPressed>(world, [](Hero& hero, auto& press) { hero.set_key(press.key, true); });
    tell_hero<KeyReleased>(world, [](Hero& hero, auto& lift) { hero.set_key(lift.key, false); });
    tell_hero<Steered>(world, [](Hero& hero, auto& move) { hero.steer(move.steering); });
    tell_hero<Placed>(world, [](Hero& hero, auto& order) { hero.place(order.position); });
}

}  // namespace starsweep
