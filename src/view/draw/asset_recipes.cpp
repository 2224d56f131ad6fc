#include "starsweep/view/draw/asset_recipes.hpp"

#include <fmt/format.h>

namespace starsweep::recipes {
namespace {

Lettering lettering_of(const Picture& picture) {
    return {.height = picture.height,
            .colour = picture.colour,
            .bold = picture.variant == 1,
            .spacing = picture.width};
}

}  // namespace

Image sprite(const Picture& picture, ImageCache& images) {
    if (picture.degrees == 0 && !picture.source.empty()) {
        return images.rasteriser().supplied(picture.source, picture.width, picture.height);
    }
    if (picture.degrees == 0) {
        return images.rasteriser().asset(fmt::format("sprites/{}.svg", picture.name), picture.width,
                                         picture.height, Fit::inside);
    }

    return images.rasteriser().turned(images.get(original_of(picture)), picture.degrees, 0.5F);
}

// Every angle is cut from one upright copy at twice the size, which keeps the edges crisp and reads
// the SVG only once.
Picture original_of(const Picture& picture) {
    if (picture.recipe != sprite || picture.degrees == 0) {
        return picture;
    }
    return {sprite, picture.name, 2 * picture.width, 2 * picture.height, 0, 0, 0, picture.source};
}

Image file(const Picture& picture, ImageCache& images) {
    return images.rasteriser().asset(picture.name, picture.width, picture.height, Fit::inside);
}

Image backdrop(const Picture& picture, ImageCache& images) {
    return images.rasteriser().asset(picture.name, picture.width, picture.height, Fit::cover);
}

Image text(const Picture& picture, ImageCache& images) {
    return images.rasteriser().text(picture.name, lettering_of(picture));
}

Image text_extent(const Picture& picture, ImageCache& images) {
    return {images.rasteriser().measure(picture.name, lettering_of(picture)), 0};
}

}  // namespace starsweep::recipes
