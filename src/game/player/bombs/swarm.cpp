#include "starsweep/game/player/bombs/swarm.hpp"

#include <algorithm>
#include <vector>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/player/bombs/area_damage.hpp"
#include "starsweep/game/player/dart.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {
namespace {

constexpr int spokes = 4;

}  // namespace

Swarm::Swarm(const Hero& hero, const BombKind& kind)
    : GameObject(type, hero.centre(), {}), kind_(&kind), player_(hero.player()) {}

void Swarm::update(World& world) {
    move_to(hero_of(world, player_)->centre());
    if (age_++ == 0) {
        fizzle_all_bullets(world);
    }
    deal_area_damage(
        world,
        [this](const GameObject& object) { return length(object.centre() - centre()) < radius(); },
        0);

    if (age_ % kind_->interval == 1) {
        const std::vector<ObjectId> targets = targets_from(world, centre());
        for (int index = 0; index < spokes; ++index) {
            const auto turn = static_cast<std::size_t>(age_ / kind_->interval * spokes + index);
            const Vec2 velocity = direction({}, spoke(index) - Vec2{0, 1.2F}) * kind_->speed;
            world.spawn<Dart>(centre() + spoke(index) * 40, velocity, kind_->missile, player_,
                              targets.empty() ? 0 : targets[turn % targets.size()]);
        }
    }

    if (age_ == kind_->lasts) {
        kill();
    }
}

void Swarm::draw(Canvas& canvas) const {
    const float strength =
        std::min(fraction_of(std::min(age_, kind_->lasts - age_), milliseconds(200)), 1.0F);
    canvas.glow(Layer::lasers, {0x1470ff, {420, 420}, {}, 0.6F * strength});

    for (int index = 0; index < spokes; ++index) {
        for (int tail = 0; tail < 12; ++tail) {
            const Vec2 place =
                turned_by(spoke(index), -7 * static_cast<float>(tail)) * (radius() * strength);
            canvas.glow(Layer::lasers,
                        {player_colours[player_], {60, 60}, place, 1 - fraction_of(tail, 12)});
        }
        canvas.glow(Layer::lasers, {0xffffff, {34, 34}, spoke(index) * (radius() * strength)});
    }
}

Vec2 Swarm::spoke(int index) const {
    return turned_by(downward, 360 * fraction_of(index, spokes) + 3.1F * static_cast<float>(age_));
}

}  // namespace starsweep
