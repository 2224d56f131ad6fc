// One card of a HUD, and the cards that every mode has.
#pragma once

#include <cstdint>

#include "starsweep/view/text/text.hpp"

namespace starsweep {

constexpr TextStyle figure_style{.size = 32};

/// A panel with a title, a line for large figures, and a footer. Making one draws it.
struct Card {
    Card(const Pen& card_pen, const Rect& area, std::string_view title, Colour accent);

    float width() const { return right - left; }
    bool wide() const { return width() > 200; }

    /// Along the footer.
    void meter(float fraction, Colour colour) const;

    /// On the middle line, made smaller if it would not fit.
    void headline(std::string_view words, float size) const;

    Pen pen;
    float left;
    float right;
    float header;
    float middle;
    float footer;
};

void draw_score(const Pen& pen, const Rect& area, std::int64_t score, std::int64_t best);

/// A row of diamonds along the footer: `done` of them filled, and the next one lit.
void draw_steps(const Card& card, int done, int count);

}  // namespace starsweep
