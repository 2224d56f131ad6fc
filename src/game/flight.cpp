#include "starsweep/game/flight.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/speed_cap.hpp"

namespace starsweep {
namespace {

constexpr Ticks swoop_time = milliseconds(1100);
constexpr float swoop_height = 360;

constexpr float braking_distance = 70;
constexpr float slowest_pace = 0.12F;
constexpr Ticks dive_warning = milliseconds(800);
constexpr float dive_speed = per_second(560);

constexpr float patrol_eagerness = 0.016F;
constexpr float entrance_speed = per_second(300);
constexpr Ticks swing_period = seconds(3);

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

Following::Following(const Path& path, float shift, bool mirrored, float speed, bool dives)
    : path_(&path),
      shift_(shift),
      side_(mirrored ? -1.0F : 1.0F),
      speed_(std::min(speed, hostile_speed_cap)),
      dives_(dives) {}

Vec2 Following::where() const {
    const Vec2 point = path_->at(distance_);
    return {shift_ + side_ * point.x, point.y};
}

Vec2 Following::advance(World& world, Enemy& enemy) {
    const bool finished = distance_ >= path_->length() && next_stop_ == path_->stops().size();
    if (finished && pause_.ready() &&
        !intersects(Rect::around(enemy.centre(), enemy.kind().picture * 1.5F),
                    Rect::at({}, world.field()))) {
        enemy.kill();
    }

    pause_.tick();
    if (finished && dives_) {
        return dive(world, enemy);
    }
    if (pause_.ready()) {
        fly_path();
    }
    return where();
}

Vec2 Following::warning() const {
    return aim_ * (pause_.ready() ? 0 : 1 - fraction_of(pause_.remaining(), dive_warning));
}

void Following::fly_path() {
    const auto stops = path_->stops().subspan(next_stop_);
    const float halt = !stops.empty() ? stops.front().distance : dives_ ? path_->length() : 1e9F;

    pace_ = std::clamp((halt - distance_) / braking_distance, slowest_pace,
                       std::min(pace_ + 0.02F, 1.0F));
    distance_ = std::min(distance_ + speed_ * pace_, halt);

    if (distance_ == halt && !stops.empty()) {
        pause_.start(stops.front().pause);
        ++next_stop_;
    }
}

// It takes aim, shows the line for long enough to leave it, and only then charges along it.
Vec2 Following::dive(World& world, const Enemy& enemy) {
    if (aim_ == Vec2{} && pause_.ready()) {
        const Hero* hero = world.first<Hero>();
        aim_ = hero != nullptr ? direction(enemy.centre(), hero->centre()) : downward;
        pace_ = 0;
        pause_.start(dive_warning);
        world.events().emit(EnemyCharging{enemy});
    }
    if (!pause_.ready()) {
        return enemy.centre();
    }

    pace_ = std::min(pace_ + 0.03F, 1.0F);
    return enemy.centre() + aim_ * (dive_speed * pace_);
}

Vec2 Patrolling::advance(World& /*world*/, Enemy& /*enemy*/) {
    distance = distance + speed < loop->length() ? distance + speed : 0;
    position = position + at_most((loop->at(distance) - position) * patrol_eagerness,
                                  std::max(speed, entrance_speed));
    return position;
}

Vec2 Mounted::advance(World& world, Enemy& enemy) {
    if (const Enemy* carrier = world.find<Enemy>(owner)) {
        position = carrier->centre() + offset + swing * sine(fraction_of(++age, swing_period));
    } else {
        enemy.kill();
    }
    return position;
}

}  // namespace starsweep
