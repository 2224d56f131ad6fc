// The inspector's screen: the field with its boxes and cells, the lesson, the log and the figures.
#pragma once

#include "starsweep/view/game_view.hpp"
#include "starsweep/view/inspector/inspection.hpp"

namespace starsweep {

/// Where the field is when the inspector fills `room`, which is in the window's pixels.
Layout inspector_layout(Size room, Size field);

void draw_inspector(const Pen& window, Size room, const Inspection& inspection,
                    const Presentation& presentation);

}  // namespace starsweep
