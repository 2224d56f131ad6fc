// One whole frame of a game: backdrop, objects, frame, HUD and announcements.
#pragma once

#include <cstdint>
#include <functional>

#include "starsweep/game/mode.hpp"
#include "starsweep/view/draw/layout.hpp"
#include "starsweep/view/field/field_view.hpp"

namespace starsweep {

struct Presentation {
    Moment moment{};
    Comfort comfort{};
    std::int64_t best = 0;  ///< the score to beat
    bool hud = true;
    std::span<const Tip> tips{};  ///< shown beside the field, if the HUD leaves room

    /// Draws, with the HUD's pen, what belongs in the field but must not hide a bullet.
    std::function<void(const Pen& hud)> underlay{};
};

/// The pen's units are the window's pixels. The frame depends on the arguments and nothing else.
void draw_game(const Pen& window, const Layout& layout, const World& world,
               const Presentation& presentation);

/// The window's pen, changed to the field's pixels or to the HUD's units.
Pen field_pen(const Pen& window, const Layout& layout);
Pen hud_pen(const Pen& window, const Layout& layout);

}  // namespace starsweep
