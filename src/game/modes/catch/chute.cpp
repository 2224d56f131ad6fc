#include "starsweep/game/modes/catch/chute.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "starsweep/game/modes/catch/catcher.hpp"
#include "starsweep/game/modes/catch/item.hpp"

namespace starsweep {
namespace {

constexpr std::array<ItemKind, 3> salvage{{crate, {"catch-barrel"}, {"catch-cell"}}};
constexpr ItemKind gold{"catch-gold", 5, false};
constexpr ItemKind mine{"catch-mine", 0, false, {28, 28}};

// It is half as hard as it will ever be after this long.
constexpr Ticks half_time = seconds(90);
constexpr float first_speed = per_second(100);
constexpr float last_speed = per_second(380);
constexpr float first_interval = milliseconds(1250);
constexpr float last_interval = milliseconds(170);

constexpr float rightmost = catch_field.width - crate.size.width;
constexpr float share_of_reach = 0.9F;
constexpr float berth = 50;

}  // namespace

Chute::Chute() : GameObject(type, {}, {}), next_x_(rightmost / 2) {
    next_.start(seconds(1));
}

void Chute::update(World& world) {
    ++age_;
    next_.tick();
    if (next_.ready()) {
        spill(world);
    }
}

void Chute::spill(World& world) {
    Random& random = world.random();
    const float x = next_x_;
    const ItemKind& kind =
        salvage.at(static_cast<std::size_t>(random.whole(0, std::ssize(salvage) - 1)));
    world.spawn<Item>(kind, Vec2{x, -kind.size.height}, speed(), false);

    const float interval =
        (first_interval + (last_interval - first_interval) * hardness()) * random.real(0.8F, 1.2F);
    const float reach = catcher_movement.speed * interval * share_of_reach;
    next_.start(static_cast<Ticks>(interval));
    next_x_ = random.real(std::max(x - reach, 0.0F), std::min(x + reach, rightmost));

    if (age_ > seconds(8)) {
        add_extra(world, std::min(x, next_x_), std::max(x, next_x_), speed() * interval / 2);
    }
}

// Halfway between two crates in time, and well to one side of the way from one to the other.
void Chute::add_extra(World& world, float from, float to, float above) const {
    Random& random = world.random();
    const bool golden = random.whole(0, 7) == 0;
    const float x = random.real(0, rightmost);

    if (golden || x < from - berth || x > to + berth) {
        world.spawn<Item>(golden ? gold : mine, Vec2{x, -crate.size.height - above}, speed(),
                          false);
    }
}

void Chute::draw(Canvas& canvas) const {
    canvas.gauge(
        {"SPEED", static_cast<std::int64_t>(speed() / first_speed * 20) * 5, "%", hardness()});
}

float Chute::hardness() const {
    return fraction_of(age_, age_ + half_time);
}

float Chute::speed() const {
    return first_speed + (last_speed - first_speed) * hardness();
}

}  // namespace starsweep
