#include "starsweep/game/gun.hpp"

#include <cmath>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks warning_time = milliseconds(700);

bool fair(const World& world, Vec2 muzzle, const Hero& hero) {
    const Rect shot = Rect::at(muzzle, {});
    return intersects(shot, {0, 0, world.field().width, world.field().height - quiet_bottom}) &&
           gap(shot, hero.bounds()) > point_blank;
}

}  // namespace

void Gun::update(World& world, const Enemy& owner) {
    if (!owner.on_screen(world)) {
        return;
    }
    if (!std::exchange(started_, true)) {
        wait(world, attack_->delay);
    }

    next_volley_.tick();
    if (next_volley_.remaining() == warning_time && attack_->heard_charging) {
        world.events().emit(EnemyCharging{owner});
    }
    if (!next_volley_.ready()) {
        return;
    }

    volley(world, owner);
    ring_degrees_ = std::fmod(ring_degrees_ + attack_->turn, 360.0F);
    if (++fired_in_burst_ < attack_->burst) {
        next_volley_.start(attack_->burst_gap);
    } else {
        fired_in_burst_ = 0;
        wait(world, attack_->every);
    }
}

void Gun::volley(World& world, const Enemy& owner) const {
    const Attack& attack = *attack_;
    const Hero* hero = world.first<Hero>();
    const auto count = static_cast<float>(attack.count);

    // A sweep passes through its centre halfway through the burst.
    const bool round = attack.pattern == Pattern::ring || attack.pattern == Pattern::spiral;
    const float sweep =
        attack.turn * static_cast<float>(2 * fired_in_burst_ - (attack.burst - 1)) / 2;
    const float step = round ? 360 / count : attack.count > 1 ? attack.spread / (count - 1) : 0;
    const float first = round ? ring_degrees_ : sweep - step * (count - 1) / 2;

    for (const Vec2 offset : attack.muzzles) {
        const Vec2 muzzle = owner.centre() + turned_to(offset, owner.facing());
        if (hero == nullptr || !fair(world, muzzle, *hero)) {
            continue;
        }

        const Vec2 centre =
            attack.pattern == Pattern::aimed ? direction(muzzle, hero->centre()) : downward;
        for (int index = 0; index < attack.count && !world.over(); ++index) {
            const Vec2 velocity =
                turned_by(centre, first + step * static_cast<float>(index)) * attack.speed;
            world.events().emit(BulletFired{world.spawn<Bullet>(muzzle, velocity, attack.bullet)});
        }
    }
}

void Gun::draw(Canvas& canvas, Vec2 facing) const {
    const float charge =
        fired_in_burst_ > 0 ? 1 : 1 - fraction_of(next_volley_.remaining(), warning_time);
    if (!started_ || charge <= 0) {
        return;
    }

    for (const Vec2 muzzle : attack_->muzzles) {
        canvas.glow(Layer::bullet_glows,
                    {0xff2fb4, {76, 76}, turned_to(muzzle, facing), 0.8F * charge});
        canvas.glow(Layer::bullet_glows, {0xffffff, {26, 26}, turned_to(muzzle, facing), charge});
    }
}

void Gun::wait(World& world, Ticks least) {
    next_volley_.start(least +
                       (attack_->jitter > 0 ? world.random().whole(0, attack_->jitter) : 0));
}

}  // namespace starsweep
