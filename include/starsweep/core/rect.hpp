// Axis-aligned boxes, and the two tests of whether a pair of them collide.
#pragma once

#include "starsweep/core/vec2.hpp"

namespace starsweep {

struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static constexpr Rect at(Vec2 top_left, Size size) {
        return {top_left.x, top_left.y, top_left.x + size.width, top_left.y + size.height};
    }

    static constexpr Rect around(Vec2 centre, Size size) { return at(centre - half(size), size); }

    constexpr float width() const { return right - left; }
    constexpr float height() const { return bottom - top; }
    constexpr Size size() const { return {width(), height()}; }
    constexpr Vec2 top_left() const { return {left, top}; }
    constexpr Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

    /// A point on an edge counts.
    constexpr bool contains(Vec2 point) const {
        return left <= point.x && point.x <= right && top <= point.y && point.y <= bottom;
    }

    bool operator==(const Rect&) const = default;
};

/// Do the boxes share any point at all? Touching edges count.
bool intersects(const Rect& a, const Rect& b);

/// Does one box reach inside the other? Touching edges do not count.
bool overlaps(const Rect& a, const Rect& b);

/// The length of the shortest line between two boxes; 0 if they meet.
float gap(const Rect& a, const Rect& b);

/// Either of the two tests. Each mode says which it plays by.
using BoxTest = bool (*)(const Rect&, const Rect&);

}  // namespace starsweep
