#include "starsweep/view/asset_recipes.hpp"

namespace starsweep::recipes {

Image sprite(const Picture& picture, Gallery& gallery) {
    if (picture.degrees == 0 && !picture.source.empty()) {
        return gallery.rasteriser().supplied(picture.source, picture.width, picture.height);
    }
    if (picture.degrees == 0) {
        return gallery.rasteriser().asset("sprites/" + picture.name + ".svg", picture.width,
                                          picture.height, Fit::inside);
    }

    // Every angle is cut from one upright copy at twice the size, which keeps the edges crisp and
    // reads the SVG only once.
    const Image& doubled = gallery.get(
        {sprite, picture.name, 2 * picture.width, 2 * picture.height, 0, 0, 0, picture.source});
    return gallery.rasteriser().turned(doubled, picture.degrees, 0.5F);
}

Image file(const Picture& picture, Gallery& gallery) {
    return gallery.rasteriser().asset(picture.name, picture.width, picture.height, Fit::inside);
}

Image backdrop(const Picture& picture, Gallery& gallery) {
    return gallery.rasteriser().asset(picture.name, picture.width, picture.height, Fit::cover);
}

Image text(const Picture& picture, Gallery& gallery) {
    return gallery.rasteriser().text(picture.name, {.height = picture.height,
                                                    .colour = picture.colour,
                                                    .bold = picture.variant == 1,
                                                    .spacing = picture.width});
}

}  // namespace starsweep::recipes
