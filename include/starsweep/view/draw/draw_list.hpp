// One frame, as a list of images to stamp on the window from back to front.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/view/draw/image.hpp"

namespace starsweep {

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// The part that two rectangles share; its width or height is 0 if there is none.
inline PixelRect shared_part(const PixelRect& a, const PixelRect& b) {
    const int left = std::max(a.x, b.x);
    const int top = std::max(a.y, b.y);
    const int right = std::min(a.x + a.width, b.x + b.width);
    const int bottom = std::min(a.y + a.height, b.y + b.height);
    return {left, top, std::max(right - left, 0), std::max(bottom - top, 0)};
}

enum class Blend : std::uint8_t {
    over,  ///< covers what is behind it, as far as it is opaque
    add,   ///< adds its light
    copy,  ///< replaces what is behind it
};

/// A stamp is never scaled or turned: that is what makes painting fast without a GPU.
struct Stamp {
    const Image* image = nullptr;  ///< with none, the target is filled with `colour`
    PixelRect target{};
    int source_x = 0;  ///< where in the image the target's top-left corner is
    int source_y = 0;
    Colour colour = 0;
    std::uint8_t opacity = 255;
    Blend blend = Blend::over;
};

using DrawList = std::vector<Stamp>;

/// Adds as much of the stamp as lies inside `clip`.
inline void add_clipped(DrawList& list, const Stamp& stamp, const PixelRect& clip) {
    const PixelRect seen = shared_part(stamp.target, clip);
    if (seen.width > 0 && seen.height > 0 && stamp.opacity > 0) {
        Stamp& added = list.emplace_back(stamp);
        added.source_x += seen.x - stamp.target.x;
        added.source_y += seen.y - stamp.target.y;
        added.target = seen;
    }
}

}  // namespace starsweep
