// Draws into a draw list in the units of a design, whatever the size of the window.
#pragma once

#include <string_view>

#include "starsweep/core/rect.hpp"
#include "starsweep/view/draw/draw_list.hpp"
#include "starsweep/view/draw/image_cache.hpp"

namespace starsweep {

enum class Align { left, centre, right };

struct TextStyle {
    float size = 16;
    Colour colour = 0xffffff;
    bool bold = true;
    float spacing = 0;  ///< extra room between letters

    constexpr TextStyle in(Colour other) const { return {size, other, bold, spacing}; }
};

/// A pen is a small value. Each change to it gives a new pen and leaves the old one as it was.
class Pen {
public:
    /// Its units are the pixels of a window of this size.
    Pen(DrawList& list, ImageCache& images, int window_width, int window_height);

    Pen moved(Vec2 offset) const;
    Pen scaled(float factor) const;
    Pen faded(float opacity) const;
    Pen clipped(const Rect& area) const;
    Pen onto(DrawList& other) const;

    /// This pen draws no pictures, but has them made ready for later.
    Pen expecting() const;

    void picture(const Picture& picture, Vec2 centre, Blend blend = Blend::over) const;
    void sprite(const Sprite& sprite) const;
    void glow(const Glow& glow) const;
    void fill(const Rect& area, Colour colour) const;
    void outline(const Rect& area, Colour colour, float thickness = 1) const;

    /// A streak of light from `head`, trailing downward turned clockwise by `degrees`.
    void streak(Vec2 head, Size size, float degrees, Colour colour) const;
    void flame(Vec2 head, Size size, float degrees, bool hostile) const;

    /// One line, with the middle of its capitals at `at.y`. Returns its width.
    float text(std::string_view words, Vec2 at, const TextStyle& style,
               Align align = Align::left) const;
    float text_width(std::string_view words, const TextStyle& style) const;

    /// Adds stamps that were collected elsewhere.
    void append(const DrawList& stamps) const;

    /// A length in whole pixels, and at least one.
    int pixels(float length) const;
    float scale() const { return scale_; }

    /// The point in this pen's units that lies at a pixel of the window.
    Vec2 from_window(Vec2 pixel) const { return (pixel - origin_) * (1 / scale_); }

    /// All that the pen can reach, in its own units.
    Rect reach() const;

private:
    PixelRect to_pixels(const Rect& area) const;
    void stamp(const Image& image, Vec2 centre, Blend blend) const;
    void trail(Picture picture, Vec2 head, Size size, float degrees) const;
    const Image& lettered(Recipe recipe, std::string_view words, const TextStyle& style) const;

    DrawList* list_;
    ImageCache* images_;
    PixelRect clip_;
    Vec2 origin_;
    float scale_ = 1;
    float opacity_ = 1;
    bool expecting_ = false;
};

}  // namespace starsweep
