// A smooth curve through a list of points, measured so that it can be flown at an even speed.
#pragma once

#include <span>
#include <vector>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

struct Waypoint {
    Vec2 point;
    Ticks pause = 0;

    void add_to(Checksum& sum) const { sum.add(point, pause); }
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

    const std::vector<Waypoint>& waypoints() const { return waypoints_; }
    bool loop() const { return loop_; }
    float length() const { return distances_.back(); }
    std::span<const Stop> stops() const { return stops_; }

    void add_to(Checksum& sum) const { sum.add(waypoints_, loop_); }

private:
    std::vector<Waypoint> waypoints_;
    bool loop_;

    std::vector<Vec2> points_;      // worked out, close enough together to join with straight lines
    std::vector<float> distances_;  // worked out, from the start to each
    std::vector<Stop> stops_;       // worked out
    Vec2 onward_;                   // worked out
};

}  // namespace starsweep
