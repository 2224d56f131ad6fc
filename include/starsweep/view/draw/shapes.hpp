// The small shapes of which the HUD and the menus are built.
#pragma once

#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// A dark plate with two corners cut off, and a tab of colour at its top left.
void draw_panel(const Pen& pen, const Rect& area, Colour accent);

/// A row of slanted segments, lit from the left as far as `fraction`.
void draw_meter(const Pen& pen, const Rect& area, int segments, float fraction, Colour colour);

void draw_diamond(const Pen& pen, Vec2 centre, float size, Colour colour, bool filled);

/// An arrowhead. At 0 degrees it points right.
void draw_arrow(const Pen& pen, Vec2 centre, float size, int degrees, Colour colour);

/// A box with rounded corners and a border, like a key.
void draw_cap(const Pen& pen, const Rect& area, Colour border);

/// A dark, see-through circle with a border.
void draw_disc(const Pen& pen, Vec2 centre, float size, Colour border);

/// The slanted bar that marks the chosen entry of a menu, fading toward the right.
void draw_highlight(const Pen& pen, const Rect& area);

}  // namespace starsweep
