// The picture of the ships that have been chosen for a game.
#pragma once

#include "starsweep/game/mode.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// The chosen ships, with what is special about each and who flies it with what.
void draw_hangar(const Pen& page, const Rect& area, const Context& context,
                 const GameOptions& game);

}  // namespace starsweep
