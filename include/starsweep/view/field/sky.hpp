// All that moves behind the play: stars, the landmark, and the layers that scroll over it.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/field/field_view.hpp"

namespace starsweep {

/// The pen's units are the HUD's.
void draw_sky(const Pen& hud, const Rect& field, const World& world, const Moment& moment,
              const Comfort& comfort);

}  // namespace starsweep
