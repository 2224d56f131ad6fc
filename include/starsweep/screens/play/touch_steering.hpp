// Flies a ship by a finger's movement, wherever on the glass that is.
#pragma once

#include <optional>

#include "starsweep/core/vec2.hpp"
#include "starsweep/screens/input/fingers.hpp"
#include "starsweep/view/draw/layout.hpp"

namespace starsweep {

class TouchSteering {
public:
    /// Where in the field the ship's centre should head, if a finger is steering. Call it each
    /// tick.
    std::optional<Vec2> goal(const std::optional<Drag>& drag, Vec2 ship, const Layout& layout,
                             Size field);

private:
    std::optional<Vec2> goal_;
    Vec2 ship_;  // as it was a tick ago
};

}  // namespace starsweep
