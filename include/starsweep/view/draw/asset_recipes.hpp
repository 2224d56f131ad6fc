// Pictures that come from the assets: sprites, photographs of space, and text.
#pragma once

#include "starsweep/view/draw/image.hpp"
#include "starsweep/view/draw/image_cache.hpp"
#include "starsweep/view/draw/picture.hpp"

namespace starsweep::recipes {

/// The sprite `name`, fitted inside the size and then turned.
Image sprite(const Picture& picture, ImageCache& images);

/// The picture from which this one is cut, or else itself.
Picture original_of(const Picture& picture);

/// The file `name`, fitted inside the size.
Image file(const Picture& picture, ImageCache& images);

/// The file `name`, covering the size.
Image backdrop(const Picture& picture, ImageCache& images);

/// The words `name` in `colour`, in a font `height` high with `width` between the letters; bold if
/// `variant` is 1.
Image text(const Picture& picture, ImageCache& images);

/// As wide as that would be, but with no pixels.
Image text_extent(const Picture& picture, ImageCache& images);

}  // namespace starsweep::recipes
