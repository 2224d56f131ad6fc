// Pictures of pure light, worked out pixel by pixel and meant to be added to the frame.
#pragma once

#include "starsweep/view/draw/image_cache.hpp"

namespace starsweep::recipes {

/// A soft ellipse of `colour`.
Image glow(const Picture& picture, ImageCache& images);

/// A streak of `colour`, `height` long and `width` quarter-pixels thick. At 0 `degrees` its head is
/// at the top.
Image streak(const Picture& picture, ImageCache& images);

/// Three streaks stacked into an engine's flame; `variant` 1 is the enemy's orange.
Image flame(const Picture& picture, ImageCache& images);

/// A thin, broken ring of `colour`.
Image shock_ring(const Picture& picture, ImageCache& images);

/// `colour` at the bottom edge, fading to nothing at the top.
Image horizon(const Picture& picture, ImageCache& images);

}  // namespace starsweep::recipes
