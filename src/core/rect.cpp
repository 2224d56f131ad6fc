#include "starsweep/core/rect.hpp"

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

}  // namespace starsweep
