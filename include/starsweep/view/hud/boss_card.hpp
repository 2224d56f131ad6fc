// The HUD's card for a boss: its name, its time, its health and its parts.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

void draw_boss_card(const Pen& pen, const Rect& area, const World& world, const Boss& boss);

}  // namespace starsweep
