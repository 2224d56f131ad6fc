// The buttons that are drawn on the glass for a player who flies by touch.
#pragma once

#include <span>
#include <vector>

#include "starsweep/game/session.hpp"
#include "starsweep/screens/input/fingers.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/layout.hpp"

namespace starsweep {

/// Pause, and whichever the game has of bomb, focus and rewind.
std::vector<TouchButton> touch_buttons_for(const Context& context, const Session& session,
                                           const Layout& layout);

void draw_touch_buttons(const Pen& window, std::span<const TouchButton> buttons);

}  // namespace starsweep
