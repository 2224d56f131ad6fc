// A smooth curve through a list of points, measured so that it can be flown at an even speed.
#pragma once

#include <span>
#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

struct Waypoint {
    Vec2 point;
    Ticks pause = 0;
};

class Path {
public:
    struct Stop {
        float distance;
        Ticks pause;
    };

    /// There must be at least one waypoint. A loop leads back to the first.
    Path(std::span<const Waypoint> waypoints, bool loop);

    /// Beyond the end, the path goes straight on.
    Vec2 at(float distance) const;

    float length() const { return distances_.back(); }
    std::span<const Stop> stops() const { return stops_; }

private:
    std::vector<Vec2> points_;      // close enough together to join with straight lines
    std::vector<float> distances_;  // from the start to each
    std::vector<Stop> stops_;
    Vec2 onward_;
};

}  // namespace starsweep
