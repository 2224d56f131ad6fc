// One whole frame of a game: backdrop, objects, frame, HUD and announcements.
#pragma once

#include <cstdint>
#include <string_view>

#include "starsweep/view/field_view.hpp"
#include "starsweep/view/layout.hpp"

namespace starsweep {

struct Presentation {
    std::string_view theme{};
    Moment moment{};
    Comfort comfort{};
    std::int64_t best = 0;  ///< the score to beat
};

/// The pen's units are the window's pixels. The frame depends on the arguments and nothing else.
void draw_game(const Pen& window, const Layout& layout, const World& world,
               const Presentation& presentation);

/// The window's pen, changed to the field's pixels or to the HUD's units.
Pen field_pen(const Pen& window, const Layout& layout);
Pen hud_pen(const Pen& window, const Layout& layout);

/// A line of large words on a band across the field, with a line of small ones under it.
void draw_banner(const Pen& hud, const Layout& layout, std::string_view headline,
                 std::string_view detail, Colour colour);

}  // namespace starsweep
