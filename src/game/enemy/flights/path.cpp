#include "starsweep/game/enemy/flights/path.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"

namespace starsweep {
namespace {

constexpr int pieces_per_leg = 16;

// A Catmull-Rom curve from b to c, shaped by their neighbours a and d.
Vec2 curve(Vec2 a, Vec2 b, Vec2 c, Vec2 d, float t) {
    const Vec2 square = a * 2 - b * 5 + c * 4 - d;
    const Vec2 cube = (b - c) * 3 + d - a;
    return b + (c - a + (square + cube * t) * t) * (t / 2);
}

}  // namespace

Path::Path(std::span<const Waypoint> waypoints, bool loop)
    : waypoints_(waypoints.begin(), waypoints.end()),
      loop_(loop),
      points_{waypoints.front().point},
      distances_{0},
      onward_(downward) {
    const auto count = std::ssize(waypoints);
    const auto waypoint = [&](std::ptrdiff_t index) {
        return waypoints[loop ? (index + count) % count
                              : std::clamp<std::ptrdiff_t>(index, 0, count - 1)];
    };

    if (waypoints.front().pause > 0) {
        stops_.push_back({0, waypoints.front().pause});
    }

    for (std::ptrdiff_t leg = 0; leg < (loop ? count : count - 1); ++leg) {
        const Waypoint from = waypoint(leg);
        const Waypoint to = waypoint(leg + 1);

        // Where it stops there is a corner, and the curve need not bend toward what follows.
        const Vec2 before = from.pause > 0 ? from.point : waypoint(leg - 1).point;
        const Vec2 after = to.pause > 0 ? to.point : waypoint(leg + 2).point;

        for (int piece = 1; piece <= pieces_per_leg; ++piece) {
            const Vec2 point =
                curve(before, from.point, to.point, after, fraction_of(piece, pieces_per_leg));
            distances_.push_back(distances_.back() + starsweep::length(point - points_.back()));
            points_.push_back(point);
        }
        if (to.pause > 0) {
            stops_.push_back({length(), to.pause});
        }
        onward_ = direction(from.point, to.point);
    }
}

Vec2 Path::at(float distance) const {
    const auto next = std::ranges::upper_bound(distances_, distance);
    if (next == distances_.end()) {
        return points_.back() + onward_ * (distance - length());
    }

    const auto index = next - distances_.begin();
    return between(points_[index - 1], points_[index],
                   (distance - *(next - 1)) / (*next - *(next - 1)));
}

}  // namespace starsweep
