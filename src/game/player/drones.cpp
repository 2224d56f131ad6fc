#include "starsweep/game/player/drones.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/player/dart.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/player/weapon.hpp"

namespace starsweep {
namespace {

constexpr float eagerness = 0.25F;

}  // namespace

Drones::Drones(const Hero& hero, const DroneKind& kind)
    : GameObject(type, hero.centre(), {}), kind_(&kind), player_(hero.player()) {}

void Drones::update(World& world) {
    const Hero* hero = hero_of(world, player_);
    if (hero == nullptr || !flying(world, *hero)) {
        count_ = 0;
        return;
    }

    const int own = hero->ship().weapon.has_drones ? hero->weapon().power + 1 : 0;
    count_ = own + hero->powers().perks().wingmen;
    gathered_ += ((hero->focused() ? 1.0F : 0.0F) - gathered_) * 0.12F;
    move_to(between(centre(), hero->centre(), eagerness));

    reload_.tick();
    if (count_ > 0 && reload_.ready() && hero->weapon().firing() > 0) {
        fire(world, *hero);
    }
}

void Drones::fire(World& world, const Hero& hero) {
    reload_.start(kind_->volleys_between * Weapon::reload_time(hero));
    const std::vector<ObjectId> targets = targets_from(world, centre());

    for (int drone = 0; drone < count_; ++drone) {
        const Vec2 muzzle = centre() + post(drone);
        if (hero.focused() || targets.empty()) {
            world.spawn<Dart>(muzzle, Vec2{0, -kind_->speed * kind_->straight_gain},
                              kind_->straight, player_, 0);
        } else {
            // They share out the three nearest, so that a swarm is not shot one at a time.
            const ObjectId target = targets[static_cast<std::size_t>(drone / 2) %
                                            std::min<std::size_t>(targets.size(), 3)];
            world.spawn<Dart>(muzzle, turned_by({0, -kind_->speed}, post(drone).x / 4),
                              kind_->homing, player_, target);
        }
    }
}

// In pairs, with an odd one out behind the ship, or ahead of it when they are gathered.
Vec2 Drones::post(int drone) const {
    if (count_ % 2 == 1 && drone == count_ - 1) {
        return between({0, 62}, {0, -78}, gathered_);
    }

    const float side = drone % 2 == 0 ? -1 : 1;
    const auto pair = static_cast<float>(drone >> 1);
    return between({side * (54 + 24 * pair), 18 * pair - 6},
                   {side * (20 + 14 * pair), 18 * pair - 58}, gathered_);
}

void Drones::draw(Canvas& canvas) const {
    for (int drone = 0; drone < count_; ++drone) {
        const Vec2 place =
            post(drone) + Vec2{0, 4 * canvas.pulse(1.1F + 0.13F * static_cast<float>(drone))};
        canvas.flame({place + Vec2{0, 9}, {4, 22}});
        canvas.sprite(Layer::hero, {kind_->sprites[player_], {28, 28}, place});
    }
}

}  // namespace starsweep
