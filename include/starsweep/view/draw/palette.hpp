// The colours of the HUD and the menus.
#pragma once

#include "starsweep/engine/canvas.hpp"

namespace starsweep::palette {

constexpr Colour white = 0xffffff;
constexpr Colour pale = 0xc5dcee;
constexpr Colour label = 0x7f9fc4;
constexpr Colour faint = 0x4c7cae;
constexpr Colour border = 0x24466e;
constexpr Colour unlit = 0x172a48;
constexpr Colour panel = 0x11223f;
constexpr Colour night = 0x040714;

constexpr Colour cyan = 0x35e0ff;
constexpr Colour blue = 0x1470ff;
constexpr Colour amber = 0xffc53d;
constexpr Colour red = 0xff5a4a;
constexpr Colour green = 0x4df08a;

}  // namespace starsweep::palette
