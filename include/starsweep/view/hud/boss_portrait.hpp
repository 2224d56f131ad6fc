// A boss with its parts, standing still and fitted into a space.
#pragma once

#include <span>

#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// It is drawn around the pen's origin, with those of its parts that are given.
void draw_boss_portrait(const Pen& pen, Size room, const EnemyKind& boss,
                        std::span<const Part> parts);

}  // namespace starsweep
