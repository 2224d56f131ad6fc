// What is shown once a stage is cleared: its results, and then its story.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/rules/run_stats.hpp"
#include "starsweep/view/draw/layout.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/field/field_view.hpp"

namespace starsweep {

/// The pen's units are the HUD's.
void draw_debriefing(const Pen& hud, const Layout& layout, const World& world,
                     const Moment& moment);

/// A large letter in a diamond.
void draw_rank(const Pen& pen, Vec2 centre, Rank rank);
Colour colour_of(Rank rank);

}  // namespace starsweep
