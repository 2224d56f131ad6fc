#include "starsweep/game/enemy/flights/hunting.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/flight.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {
namespace {

constexpr Ticks dive_warning = milliseconds(800);
constexpr Ticks dive_run_up = milliseconds(280);
constexpr float dive_speed = per_second(560);

constexpr Ticks homing_time = milliseconds(3500);

constexpr Ticks time_to_plunge = milliseconds(1300);
constexpr Ticks time_to_leave = seconds(5);
constexpr float stalking_eagerness = 0.02F;

}  // namespace

Vec2 Diving::advance(World& world, Enemy& enemy) {
    if (age_++ == 0) {
        world.events().emit(EnemyCharging{enemy});
    }
    if (age_ > dive_warning) {
        leave_if_outside(world, enemy);
        position_ =
            position_ +
            aim_ * (dive_speed * std::min(fraction_of(age_ - dive_warning, dive_run_up), 1.0F));
    }
    return position_;
}

Vec2 Diving::warning() const {
    return age_ > dive_warning ? Vec2{} : aim_ * fraction_of(age_, dive_warning);
}

Vec2 Drifting::advance(World& world, Enemy& enemy) {
    leave_if_outside(world, enemy);
    if (++age < homing_time && enemy.kind().homing > 0) {
        velocity = turned_toward(velocity, toward_hero(world, position), enemy.kind().homing);
    }
    position = position + velocity;
    return position;
}

Vec2 Stalking::advance(World& world, Enemy& /*enemy*/) {
    ++age;
    if (const Hero* hero = nearest_hero(world, position)) {
        position.x +=
            std::clamp((hero->centre().x - position.x) * stalking_eagerness, -speed, speed);
    }
    return position;
}

bool Stalking::finished() const {
    return age >= (plunges ? time_to_plunge : time_to_leave);
}

}  // namespace starsweep
