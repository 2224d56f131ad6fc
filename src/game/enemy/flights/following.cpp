#include "starsweep/game/enemy/flights/following.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/flight.hpp"
#include "starsweep/game/rules/speed_cap.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {
namespace {

constexpr float braking_distance = 70;
constexpr float slowest_pace = 0.12F;

}  // namespace

Following::Following(const Path& path, float shift, bool mirrored, float speed, Ending ending)
    : path_(&path),
      shift_(shift),
      side_(mirrored ? -1.0F : 1.0F),
      speed_(std::min(speed, hostile_speed_cap)),
      ending_(ending) {}

Vec2 Following::where() const {
    const Vec2 point = path_->at(distance_);
    return {shift_ + side_ * point.x, point.y};
}

Vec2 Following::advance(World& world, Enemy& enemy) {
    if (arrived()) {
        leave_if_outside(world, enemy);
    }

    pause_.tick();
    if (waiting()) {
        return where();
    }

    const auto stops = path_->stops().subspan(next_stop_);
    const bool halts_at_end = ending_ != Ending::leave && ending_ != Ending::chase;
    const float halt = !stops.empty() ? stops.front().distance
                       : halts_at_end ? path_->length()
                                      : 1e9F;

    pace_ = std::clamp((halt - distance_) / braking_distance, slowest_pace,
                       std::min(pace_ + 0.02F, 1.0F));
    distance_ = std::min(distance_ + speed_ * pace_, halt);
    if (distance_ == halt && !stops.empty()) {
        pause_.start(stops.front().pause);
        ++next_stop_;
    }
    return where();
}

bool Following::arrived() const {
    return distance_ >= path_->length() && next_stop_ == path_->stops().size() && !waiting();
}

Vec2 Following::warning() const {
    if (!waiting() || next_stop_ != 1 || where().y < campaign_field.height) {
        return {};
    }
    return {0, fraction_of(pause_.remaining(), path_->stops().front().pause) - 1};
}

}  // namespace starsweep
