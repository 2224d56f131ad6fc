// How each backdrop moves. It is for the view alone.
#pragma once

#include <string>
#include <string_view>

namespace starsweep {

struct Backdrop {
    std::string name{};
    float drift = 0;  ///< the speed of its scrolling layer, in pixels a second, if it has one
    bool lightning = false;
    bool still = false;   ///< seen from the ground, so its stars do not pass
    bool planet = false;  ///< its landmark is a whole planet, whose rings reach behind the HUD
};

/// From the game's own pack. One that is not listed there has only a landmark.
Backdrop backdrop_named(std::string_view name);

}  // namespace starsweep
