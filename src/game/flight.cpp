#include "starsweep/game/flight.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/core/sine.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {
namespace {

constexpr Ticks swoop_time = milliseconds(1100);
constexpr float swoop_height = 360;

constexpr float patrol_eagerness = 0.016F;
constexpr float entrance_speed = per_second(300);

std::optional<Flight> after_path(const Following& path, const World& world) {
    const Vec2 here = path.where();
    switch (path.ending()) {
    case Ending::dive:
        return Diving(here, toward_hero(world, here));
    case Ending::chase:
        return Drifting{here, downward * path.speed()};
    case Ending::stalk:
    case Ending::plunge:
        return Stalking{here, path.speed(), path.ending() == Ending::plunge};
    default:
        return std::nullopt;
    }
}

}  // namespace

Vec2 Sinking::where() const {
    if (age < arrival) {
        const float still_to_go = std::min(fraction_of(arrival - age, swoop_time), 1.0F);
        return home - Vec2{0, swoop_height * still_to_go * still_to_go};
    }

    const Ticks flown = age - arrival;
    return home +
           Vec2{sway * sine(fraction_of(flown, sway_period)), descent * static_cast<float>(flown)};
}

Vec2 Sinking::advance(World& /*world*/, Enemy& /*enemy*/) {
    ++age;
    return where();
}

Vec2 Patrolling::advance(World& /*world*/, Enemy& /*enemy*/) {
    distance = distance + speed < loop->length() ? distance + speed : 0;
    position = position + at_most((loop->at(distance) - position) * patrol_eagerness,
                                  std::max(speed, entrance_speed));
    return position;
}

std::optional<Flight> sequel(const Flight& flight, const World& world) {
    if (const auto* path = std::get_if<Following>(&flight); path != nullptr && path->arrived()) {
        return after_path(*path, world);
    }

    const auto* stalker = std::get_if<Stalking>(&flight);
    if (stalker == nullptr || !stalker->finished()) {
        return std::nullopt;
    }
    if (stalker->plunges) {
        return Diving(stalker->position, downward);
    }
    return Drifting{stalker->position, downward * -stalker->speed};
}

Vec2 warning_of(const Flight& flight) {
    if (const auto* dive = std::get_if<Diving>(&flight)) {
        return dive->warning();
    }
    const auto* path = std::get_if<Following>(&flight);
    return path != nullptr ? path->warning() : Vec2{};
}

void leave_if_outside(const World& world, Enemy& enemy) {
    const auto in_sight = [&world](const Enemy* piece) {
        return piece != nullptr &&
               intersects(Rect::around(piece->centre(), piece->kind().body() * 1.5F),
                          Rect::at({}, world.field()));
    };
    const auto part_in_sight = [&](ObjectId part) { return in_sight(world.find<Enemy>(part)); };

    if (!in_sight(&enemy) && std::ranges::none_of(enemy.origin().parts, part_in_sight)) {
        enemy.kill();
    }
}

}  // namespace starsweep
