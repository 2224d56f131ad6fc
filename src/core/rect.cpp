#include "starsweep/core/rect.hpp"

#include <algorithm>

namespace starsweep {

namespace {

// With && we would stop at the first false one. That sounds quicker, but it is a branch that the
// processor cannot guess, and takes three times as long.
bool all(bool first, bool second, bool third, bool fourth) {
    return (first & second & third & fourth) != 0;
}

}  // namespace

bool intersects(const Rect& a, const Rect& b) {
    const bool not_right_of = a.left <= b.right;
    const bool not_left_of = b.left <= a.right;
    const bool not_below = a.top <= b.bottom;
    const bool not_above = b.top <= a.bottom;
    return all(not_right_of, not_left_of, not_below, not_above);
}

bool overlaps(const Rect& a, const Rect& b) {
    const bool not_right_of = a.left < b.right;
    const bool not_left_of = b.left < a.right;
    const bool not_below = a.top < b.bottom;
    const bool not_above = b.top < a.bottom;
    return all(not_right_of, not_left_of, not_below, not_above);
}

float gap(const Rect& a, const Rect& b) {
    return length({std::max({a.left - b.right, b.left - a.right, 0.0F}),
                   std::max({a.top - b.bottom, b.top - a.bottom, 0.0F})});
}

}  // namespace starsweep
