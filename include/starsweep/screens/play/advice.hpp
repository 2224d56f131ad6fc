// Draws the line of advice, with the player's own buttons in it.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

/// At the foot of the field. The pen's units are the HUD's.
void draw_advice(const Pen& hud, const Rect& field, const Context& context, const World& world);

}  // namespace starsweep
