#include "starsweep/view/draw_list.hpp"

#include <algorithm>

namespace starsweep {

PixelRect shared_part(const PixelRect& a, const PixelRect& b) {
    const int left = std::max(a.x, b.x);
    const int top = std::max(a.y, b.y);
    const int right = std::min(a.x + a.width, b.x + b.width);
    const int bottom = std::min(a.y + a.height, b.y + b.height);
    return {left, top, std::max(right - left, 0), std::max(bottom - top, 0)};
}

void add_clipped(DrawList& list, Stamp stamp, const PixelRect& clip) {
    const PixelRect seen = shared_part(stamp.target, clip);
    if (seen.width == 0 || seen.height == 0 || stamp.opacity == 0) {
        return;
    }

    stamp.source_x += seen.x - stamp.target.x;
    stamp.source_y += seen.y - stamp.target.y;
    stamp.target = seen;
    list.push_back(stamp);
}

}  // namespace starsweep
