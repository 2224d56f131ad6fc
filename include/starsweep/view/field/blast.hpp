// Draws an explosion. Each frame is worked out from its age alone, so it also runs backward.
#pragma once

#include <cstdint>

#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// Drawn around the pen's origin, `age` seconds after it began. The seed picks its shape.
void draw_blast(const Pen& pen, const Blast& blast, float age, std::uint64_t seed, bool flashes);

}  // namespace starsweep
