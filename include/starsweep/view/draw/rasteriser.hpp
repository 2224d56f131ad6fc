// What `view` needs from libraries: files, drawings and text turned into pixels.
#pragma once

#include <string_view>

#include "starsweep/view/draw/draw_list.hpp"
#include "starsweep/view/draw/image.hpp"

namespace starsweep {

struct Lettering {
    int height = 0;  ///< of the font, in pixels
    Colour colour = 0;
    bool bold = false;
    int spacing = 0;  ///< extra pixels between letters
};

enum class Fit {
    inside,  ///< the whole picture, as large as fits
    cover,   ///< exactly the size asked for, cropped around the centre
};

/// All but `text` and `measure` may be called from two threads at once.
class Rasteriser {
public:
    virtual ~Rasteriser() = default;

    /// False for a PNG, JPEG or WebP asset that is still being downloaded. Asking hurries it.
    virtual bool has_arrived(std::string_view /*file*/) { return true; }

    /// An SVG, PNG or JPEG file among the assets. Its proportions are kept.
    virtual Image asset(std::string_view file, int width, int height, Fit fit) = 0;

    /// The bytes of a stage's own SVG or PNG, fitted inside the size. If they cannot be decoded, as
    /// may happen in a replay from elsewhere, a crossed box stands in.
    virtual Image supplied(std::string_view bytes, int width, int height) = 0;

    /// An SVG document, at its own size.
    virtual Image drawing(std::string_view svg) = 0;

    virtual Image text(std::string_view text, const Lettering& lettering) = 0;

    /// The width that `text` would give, without the work of drawing it.
    virtual int measure(std::string_view text, const Lettering& lettering) = 0;

    /// Turned clockwise and scaled, on a canvas large enough to hold it.
    virtual Image turned(const Image& image, int degrees, float scale) = 0;
};

}  // namespace starsweep
