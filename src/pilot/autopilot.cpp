#include "starsweep/pilot/autopilot.hpp"

#include <algorithm>
#include <limits>

#include "starsweep/game/hero.hpp"
#include "starsweep/pilot/dodging.hpp"

namespace starsweep {
namespace {

// A gun slower than this is worth aiming; a faster one is simply held.
constexpr Ticks slow_reload = milliseconds(200);

}  // namespace

Autopilot::Autopilot(Skill skill, std::uint64_t seed)
    : habits_(skill == Skill::expert ? Habits{0, 3, 22, 6, 0, 100}
                                     : Habits{milliseconds(250), 15, 34, 45, 16, 20}),
      random_(seed) {}

Input Autopilot::operator()(const World& world) {
    const Hero* hero = world.first<Hero>();
    if (hero == nullptr || world.tick() % habits_.commitment != 0) {
        return {Controls{keys_}};
    }

    // After a rewind, what it remembers has not happened yet.
    std::erase_if(memory_, [&world](const Sight& sight) { return sight.tick >= world.tick(); });
    memory_.push_back(look_at(world));
    while (memory_.size() > 1 && memory_[1].tick <= world.tick() - habits_.reaction) {
        memory_.pop_front();
    }

    keys_ = decide(world, *hero, memory_.front());
    return {Controls{keys_}};
}

Keys Autopilot::decide(const World& world, const Hero& hero, Sight sight) {
    // It supposes that all has gone straight on since it looked.
    for (std::vector<Seen>* group : {&sight.enemies, &sight.bullets, &sight.pickups}) {
        for (Seen& seen : *group) {
            const Vec2 error{random_.real(-1, 1), random_.real(-1, 1)};
            seen.centre = seen.after(static_cast<float>(world.tick() - sight.tick)) +
                          error * habits_.misjudgement;
        }
    }
    laser_speed_ = sight.laser_speed > 0 ? sight.laser_speed : laser_speed_;
    if (world.tick() % seconds(1) == 0) {
        aim_off_ = random_.real(-habits_.aim_error, habits_.aim_error);
    }

    std::vector<Seen> threats = sight.bullets;
    threats.insert(threats.end(), sight.enemies.begin(), sight.enemies.end());
    const Vec2 goal = choose_goal(world, hero, sight);
    auto [keys, cornered] =
        best_move({world.field(), hero.centre(), hero.size(), hero.ship().movement, goal, threats,
                   habits_.wariness, habits_.commitment});

    const auto lined_up = [&](const Seen& enemy) {
        return std::abs(lane_of(enemy, hero) - hero.centre().x) < enemy.size.width / 2 &&
               enemy.centre.y < hero.centre().y;
    };
    const auto tough_and_ahead = [&](const Seen& enemy) {
        return enemy.size.width > 60 && lined_up(enemy);
    };
    const bool steering =
        keys.has(Key::left) || keys.has(Key::right) || keys.has(Key::up) || keys.has(Key::down);

    keys.set(Key::focus,
             steering ? keys.has(Key::focus) : std::ranges::any_of(sight.enemies, tough_and_ahead));
    keys.set(Key::fire, hero.ship().weapon.reload < slow_reload
                            ? !sight.enemies.empty()
                            : std::ranges::any_of(sight.enemies, lined_up));
    keys.set(Key::bomb, cornered && !hero.safe() && !hero.powers().perks().shielded &&
                            !keys_.has(Key::bomb) && random_.whole(1, 100) <= habits_.bomb_percent);
    return keys;
}

// A pickup within easy reach, or else a place beneath the enemy that is lowest and nearest.
Vec2 Autopilot::choose_goal(const World& world, const Hero& hero, const Sight& sight) const {
    const Vec2 ship = hero.centre();
    const Size field = world.field();
    for (const Seen& pickup : sight.pickups) {
        if (pickup.centre.y > field.height * 0.5F) {
            return pickup.after(20);
        }
    }

    Vec2 goal{field.width / 2, field.height * 0.88F};
    float least = std::numeric_limits<float>::infinity();
    for (const Seen& enemy : sight.enemies) {
        const float lane = lane_of(enemy, hero);
        const float cost = std::abs(lane - ship.x) - enemy.centre.y * 0.8F - enemy.size.width;
        if (enemy.centre.y < goal.y - hero.size().height && lane > 0 && lane < field.width &&
            cost < least) {
            least = cost;
            goal.x = lane;
        }
    }
    return goal;
}

// The x from which a shot fired now would meet the enemy, as this pilot judges it.
float Autopilot::lane_of(const Seen& enemy, const Hero& hero) const {
    const float closing = std::max(laser_speed_ + enemy.velocity.y, 1.0F);
    return enemy.after((hero.centre().y - enemy.centre.y) / closing).x + aim_off_;
}

}  // namespace starsweep
