// The description of an image: enough to make it, and to find it again.
#pragma once

#include <string_view>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/view/draw/image.hpp"

namespace starsweep {

class ImageCache;
struct Picture;

using Recipe = Image (*)(const Picture&, ImageCache&);

/// A recipe and its ingredients. Equal pictures give equal pixels. Its text is only borrowed.
struct Picture {
    Recipe recipe = nullptr;
    std::string_view name{};
    int width = 0;
    int height = 0;
    int degrees = 0;
    Colour colour = 0;
    int variant = 0;

    /// The bytes of a stage's own image, which `name` must identify.
    std::string_view source{};

    bool operator==(const Picture& other) const {
        return recipe == other.recipe && width == other.width && height == other.height &&
               degrees == other.degrees && colour == other.colour && variant == other.variant &&
               name == other.name;
    }
};

}  // namespace starsweep
