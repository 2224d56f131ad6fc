// Asks for the pictures that a game is about to need, so that they are ready when it does.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// The pen's units are the field's pixels. Nothing is drawn.
void expect_what_is_coming(const Pen& field, const World& world);

}  // namespace starsweep
