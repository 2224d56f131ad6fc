// Pictures that come from the assets: sprites, photographs of space, and text.
#pragma once

#include "starsweep/view/gallery.hpp"

namespace starsweep::recipes {

/// The sprite `name`, fitted inside the size and then turned.
Image sprite(const Picture& picture, Gallery& gallery);

/// The file `name`, fitted inside the size.
Image file(const Picture& picture, Gallery& gallery);

/// The file `name`, covering the size.
Image backdrop(const Picture& picture, Gallery& gallery);

/// The words `name` in `colour`, in a font `height` high with `width` between the letters; bold if
/// `variant` is 1.
Image text(const Picture& picture, Gallery& gallery);

}  // namespace starsweep::recipes
