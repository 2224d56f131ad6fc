#include "starsweep/core/rect.hpp"

namespace starsweep {

bool intersects(const Rect& a, const Rect& b) {
    const bool meet_on_x = a.left <= b.right && b.left <= a.right;
    const bool meet_on_y = a.top <= b.bottom && b.top <= a.bottom;
    return meet_on_x && meet_on_y;
}

bool overlaps(const Rect& a, const Rect& b) {
    const bool cross_on_x = a.left < b.right && b.left < a.right;
    const bool cross_on_y = a.top < b.bottom && b.top < a.bottom;
    return cross_on_x && cross_on_y;
}

}  // namespace starsweep
