// Where the field and the HUD go in a window of any shape.
#pragma once

#include <cstddef>
#include <optional>

#include "starsweep/core/rect.hpp"

namespace starsweep {

/// The HUD stands beside the field or in a strip above it, whichever leaves the field larger.
/// It is measured in units of which the field's height is 720, from the field's top-left corner.
class Layout {
public:
    Layout(Size window, Size field);

    /// For a phone or a tablet held upright: the field as wide as the window, under the HUD, and
    /// any room that is left below it for thumbs. Where there is too little, the HUD may be `slim`.
    static Layout upright(Size window, Size field, bool may_be_slim);

    /// With no HUD: the field as large as fits in an area of the window.
    static Layout field_alone(const Rect& area, Size field);

    /// The field, in the window's pixels.
    const Rect& field() const { return field_; }

    /// Pixels of the window to one pixel of the field.
    float field_scale() const { return field_scale_; }

    /// Pixels of the window to one unit of the HUD.
    float hud_scale() const { return hud_scale_; }

    /// The field, in the HUD's units.
    Rect hud_field() const { return {0, 0, field_width_, 720}; }

    bool hud_beside() const { return beside_; }

    /// Units of the HUD to one unit of its cards. Upright, cards are one size whatever the field.
    float strip_scale() const { return strip_scale_; }

    /// The one bar that takes the place of the cards, if the HUD is slim.
    std::optional<Rect> slim_bar() const;

    /// The place of one of the HUD's cards. The first two are on the left.
    Rect card(std::size_t index, std::size_t count) const;

    /// The columns, if the HUD is beside the field.
    std::optional<Rect> left_column() const;
    std::optional<Rect> right_column() const;

    /// The point of the field that lies at a pixel of the window.
    Vec2 to_field(Vec2 pixel) const { return (pixel - field_.top_left()) * (1 / field_scale_); }

private:
    Rect field_;
    float field_scale_;
    float hud_scale_;
    float field_width_;
    float column_width_;
    bool beside_;
    float strip_scale_ = 1;
    bool slim_ = false;
};

}  // namespace starsweep
