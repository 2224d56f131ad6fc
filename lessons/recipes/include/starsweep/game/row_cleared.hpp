// The message that the gallery's last target has been shot.
#pragma once

#include "starsweep/core/vec2.hpp"

namespace starsweep {

struct RowCleared {
    Vec2 last_kill;
};

}  // namespace starsweep
