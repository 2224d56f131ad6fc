#include "starsweep/pilot/gunner.hpp"

#include <algorithm>
#include <limits>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/pilot/dodging.hpp"

namespace starsweep {
namespace {

// A gun slower than this is worth aiming; a faster one is simply held.
constexpr Ticks slow_reload = milliseconds(200);

}  // namespace

Keys Gunner::decide(const World& world, const Hero& hero, const Sight& sight, const Habits& habits,
                    Random& random) {
    laser_speed_ = sight.laser_speed > 0 ? sight.laser_speed : laser_speed_;
    if (world.tick() % seconds(1) == 0) {
        aim_off_ = random.real(-habits.aim_error, habits.aim_error);
    }

    auto [keys, cornered] = best_move({world.field(), hero.centre(), hero.size(),
                                       hero.ship().movement, choose_goal(world, hero, sight),
                                       sight.threats, habits.wariness, habits.commitment});

    const auto lined_up = [&](const Seen& target) {
        return std::abs(lane_of(target, hero) - hero.centre().x) < target.size.width / 2 &&
               target.centre.y < hero.centre().y;
    };
    const auto tough_and_ahead = [&](const Seen& target) {
        return target.size.width > 60 && lined_up(target);
    };
    const bool steering =
        keys.has(Key::left) || keys.has(Key::right) || keys.has(Key::up) || keys.has(Key::down);

    keys.set(Key::focus,
             steering ? keys.has(Key::focus) : std::ranges::any_of(sight.targets, tough_and_ahead));
    keys.set(Key::fire, hero.ship().weapon.reload < slow_reload && !hero.ship().weapon.one_at_a_time
                            ? !sight.targets.empty()
                            : std::ranges::any_of(sight.targets, lined_up));

    bombed_ = cornered && !hero.safe() && !hero.powers().perks().shielded && !bombed_ &&
              random.whole(1, 100) <= habits.bomb_percent;
    keys.set(Key::bomb, bombed_);
    return keys;
}

// An errand, or a pickup within easy reach, or else a place beneath the target that is lowest and
// nearest. Of two ships, each keeps a little to its own side.
Vec2 Gunner::choose_goal(const World& world, const Hero& hero, const Sight& sight) const {
    const Vec2 ship = hero.centre();
    const Size field = world.field();
    if (!sight.errands.empty() && flying(world, hero)) {
        return std::ranges::min(sight.errands, {},
                                [ship](const Seen& errand) { return length(errand.centre - ship); })
            .centre;
    }
    for (const Seen& pickup : sight.pickups) {
        if (pickup.centre.y > field.height * 0.5F && nearest_hero(world, pickup.centre) == &hero) {
            return pickup.after(20);
        }
    }

    const float side = world.players() == 1 ? 0 : hero.player() == 0 ? -1 : 1;
    Vec2 goal{field.width * (0.5F + 0.15F * side), field.height * 0.88F};
    float least = std::numeric_limits<float>::infinity();
    for (const Seen& target : sight.targets) {
        const float lane = lane_of(target, hero);
        const float cost = std::abs(lane - ship.x) - target.centre.y * 0.8F - target.size.width -
                           0.5F * side * lane;
        if (target.centre.y < goal.y - hero.size().height && lane > 0 && lane < field.width &&
            cost < least) {
            least = cost;
            goal.x = lane;
        }
    }
    return goal;
}

// The x from which a shot fired now would meet the target, as this pilot judges it.
float Gunner::lane_of(const Seen& target, const Hero& hero) const {
    const float closing = std::max(laser_speed_ + target.velocity.y, 1.0F);
    return target.after((hero.centre().y - target.centre.y) / closing).x + aim_off_;
}

}  // namespace starsweep
