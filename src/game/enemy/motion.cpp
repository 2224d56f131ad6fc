#include "starsweep/game/enemy/motion.hpp"

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {
namespace {

constexpr float turn_per_tick = 0.08F;
constexpr float waking_distance = 380;

}  // namespace

Vec2 Motion::where() const {
    return std::visit([](const auto& way) { return way.where(); }, flight_);
}

Vec2 Motion::advance(World& world, Enemy& enemy) {
    // Formations are the crowds, and nothing ever follows their flight.
    if (auto* formation = std::get_if<Sinking>(&flight_)) {
        ++age_;
        return formation->advance(world, enemy);
    }

    const bool was_tangible = enemy.tangible();
    if (auto next = sequel(flight_, world)) {
        flight_ = std::move(*next);
    }

    const Vec2 centre = std::visit([&](auto& way) { return way.advance(world, enemy); }, flight_);
    ++age_;

    if (enemy.tangible() != was_tangible) {
        world.events().emit(Noise{"blink", enemy});
    }
    return centre;
}

bool Motion::look_around(World& world, const Enemy& enemy) {
    if (asleep_) {
        wake_if_disturbed(world, enemy);
        return false;
    }

    turn(world, enemy);
    return true;
}

bool Motion::between_waits() const {
    const auto* path = std::get_if<Following>(&flight_);
    return path != nullptr && !path->waiting();
}

ObjectId Motion::owner() const {
    const auto* fixed = std::get_if<Mounted>(&flight_);
    const auto* segment = std::get_if<Trailing>(&flight_);
    return fixed != nullptr ? fixed->owner : segment != nullptr ? segment->owner : 0;
}

const Part* Motion::mount() const {
    const auto* fixed = std::get_if<Mounted>(&flight_);
    const auto* segment = std::get_if<Trailing>(&flight_);
    return fixed != nullptr ? fixed->part : segment != nullptr ? segment->part : nullptr;
}

void Motion::add_to(Checksum& sum) const {
    sum.add(flight_.index(), facing_, age_, asleep_);
    std::visit([&sum](const auto& way) { sum.add(way); }, flight_);
}

void Motion::wake_if_disturbed(World& world, const Enemy& enemy) {
    const Vec2 here = enemy.centre();
    const Hero* hero = nearest_hero(world, here);
    const bool near = hero != nullptr && length(hero->centre() - here) < waking_distance;

    if (enemy.on_screen(world) && (near || enemy.hull().struck() > 0)) {
        asleep_ = false;
        world.events().emit(Noise{"ambush", enemy});
        if (owner() == 0) {
            flight_ = Diving(here, toward_hero(world, here));
        }
    }
}

void Motion::turn(const World& world, const Enemy& enemy) {
    const Facing rule = enemy.kind().facing;
    if (rule == Facing::down) {
        return;
    }

    Vec2 wanted = warning() != Vec2{} ? warning() : enemy.position() - enemy.previous_position();
    if (rule == Facing::hero) {
        wanted = toward_hero(world, enemy.centre());
    } else if (const Enemy* hub = world.find<Enemy>(owner());
               hub != nullptr && rule == Facing::outward) {
        facing_ = direction(hub->centre(), enemy.centre());
        return;
    }

    // Something that has just appeared already faces the right way.
    if (wanted != Vec2{}) {
        facing_ =
            direction({}, between(facing_, direction({}, wanted), age_ <= 2 ? 1 : turn_per_tick));
    }
}

}  // namespace starsweep
