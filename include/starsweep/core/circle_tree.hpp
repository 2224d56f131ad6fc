// Finds the circles that hold a point, and can stop as soon as it has found enough of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "starsweep/core/rect.hpp"

namespace starsweep {

struct Circle {
    Vec2 centre;
    float radius = 0;
    std::uint32_t number = 0;  ///< the caller's own
};

/// The circles are cut into two halves, and those again. A half that is too far away is passed
/// over.
class CircleTree {
public:
    /// Is given a circle's number, and returns whether it wants another.
    using Visit = std::function<bool(std::uint32_t)>;

    explicit CircleTree(const std::vector<Circle>& circles);

    /// Visits each circle that has the point inside it or on its rim, in no useful order.
    void around(Vec2 point, const Visit& visit) const;

private:
    // The middle one of a stretch of nodes also describes the whole stretch.
    struct Node {
        Circle circle;
        Rect centres{};
        float largest_radius = 0;
    };

    void build(std::size_t begin, std::size_t end);
    bool search(std::size_t begin, std::size_t end, Vec2 point, const Visit& visit) const;

    std::vector<Node> nodes_;
};

}  // namespace starsweep
