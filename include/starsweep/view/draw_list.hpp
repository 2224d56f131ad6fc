// One frame, as a list of images to stamp on the window from back to front.
#pragma once

#include <cstdint>
#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/view/image.hpp"

namespace starsweep {

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// The part that two rectangles share; its width or height is 0 if there is none.
PixelRect shared_part(const PixelRect& a, const PixelRect& b);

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
void add_clipped(DrawList& list, Stamp stamp, const PixelRect& clip);

}  // namespace starsweep
