#include "starsweep/game/enemy/attacks/gun.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/enemy/flights/hunting.hpp"
#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/rules/speed_cap.hpp"

namespace starsweep {
namespace {

constexpr Ticks warning_time = milliseconds(700);

// The hole in a wall is this share of it, and is never at its very end.
constexpr float hole_share = 0.2F;

std::vector<Vec2> wall_headings(const Attack& attack, Random& random) {
    const Vec2 edge = turned_by(downward, -std::min(attack.spread, 120.0F) / 2);
    const float hole = random.real(0.25F, 0.75F);

    std::vector<Vec2> headings;
    for (int index = 0; index < attack.count; ++index) {
        const float across = fraction_of(2 * index + 1, 2 * attack.count);
        if (std::abs(across - hole) > hole_share / 2) {
            headings.push_back({edge.x / edge.y * (2 * across - 1), 1});
        }
    }
    return headings;
}

void fire_one(World& world, const Attack& attack, Vec2 muzzle, Vec2 velocity,
              EnemyScaling scaling) {
    if (attack.launches) {
        Enemy& launched = spawn_whole(world, *attack.launches,
                                      Drifting{muzzle, at_most(velocity, hostile_speed_cap)},
                                      no_slot, nullptr, scaling);
        world.events().emit(EnemyLaunched{launched});
    } else {
        world.events().emit(
            BulletFired{world.spawn<Bullet>(muzzle, velocity, attack.bullet, attack.ballistics)});
    }
}

}  // namespace

bool fair_to_fire(const World& world, Vec2 muzzle) {
    const Rect shot = Rect::at(muzzle, {});
    const Hero* hero = nearest_hero(world, muzzle);
    return intersects(shot, {0, 0, world.field().width, world.field().height - quiet_bottom}) &&
           hero != nullptr && gap(shot, hero->bounds()) > point_blank;
}

void Gun::update(World& world, const Enemy& owner) {
    if (!owner.on_screen(world) || !owner.tangible() || (attack_->answers && !provoked_)) {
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
        return;
    }

    const Ticks burning = attack_->pattern == Pattern::beam ? beam_warning + attack_->lasts : 0;
    wait(world, burning + attack_->every * 100 / owner.origin().scaling.fire_percent);
    fired_in_burst_ = 0;
    provoked_ = false;
}

void Gun::volley(World& world, const Enemy& owner) const {
    const Attack& attack = *attack_;
    for (const Vec2 offset : attack.muzzles) {
        const Vec2 muzzle = owner.centre() + turned_to(offset, owner.motion().facing());

        // A beam is announced, so it is fair at any range.
        if (attack.pattern == Pattern::beam) {
            world.events().emit(Noise{"beam-charge", world.spawn<Beam>(owner, muzzle, attack)});
        } else if (fair_to_fire(world, muzzle) && !world.over()) {
            for (const Vec2 heading : headings(world, muzzle)) {
                fire_one(world, attack, muzzle,
                         heading * (attack.speed * owner.origin().scaling.bullet_speed),
                         owner.origin().scaling);
            }
        }
    }
}

std::vector<Vec2> Gun::headings(World& world, Vec2 muzzle) const {
    const Attack& attack = *attack_;
    if (attack.pattern == Pattern::wall) {
        return wall_headings(attack, world.random());
    }

    // A sweep passes through its centre halfway through the burst.
    const auto count = static_cast<float>(attack.count);
    const float sweep =
        attack.turn * static_cast<float>(2 * fired_in_burst_ - (attack.burst - 1)) / 2;
    const float step = attack.round()     ? 360 / count
                       : attack.count > 1 ? attack.spread / (count - 1)
                                          : 0;
    const float first = attack.round() ? ring_degrees_ : sweep - step * (count - 1) / 2;
    const Vec2 centre = attack.pattern == Pattern::aimed ? toward_hero(world, muzzle) : downward;

    std::vector<Vec2> all(static_cast<std::size_t>(attack.count));
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = turned_by(centre, first + step * static_cast<float>(index));
    }
    return all;
}

void Gun::draw(Canvas& canvas, Vec2 facing) const {
    const float charge =
        fired_in_burst_ > 0 ? 1 : 1 - fraction_of(next_volley_.remaining(), warning_time);
    if (!started_ || charge <= 0 || attack_->pattern == Pattern::beam ||
        (attack_->answers && !provoked_)) {
        return;
    }

    for (const Vec2 offset : attack_->muzzles) {
        const Vec2 muzzle = turned_to(offset, facing);
        if (attack_->launches) {
            // What it is about to launch takes shape there.
            Sprite taking_shape = sprite_of(*attack_->launches);
            taking_shape.offset = muzzle;
            taking_shape.opacity = charge;
            canvas.sprite(Layer::lasers, taking_shape);
            canvas.glow(Layer::lasers, {0xffc53d, {60, 60}, muzzle, charge * canvas.pulse(3)});
        } else {
            canvas.glow(Layer::bullet_glows, {0xff2fb4, {76, 76}, muzzle, 0.8F * charge});
            canvas.glow(Layer::bullet_glows, {0xffffff, {26, 26}, muzzle, charge});
        }
    }
}

void Gun::wait(World& world, Ticks least) {
    next_volley_.start(least +
                       (attack_->jitter > 0 ? world.random().whole(0, attack_->jitter) : 0));
}

}  // namespace starsweep
