// What stands in for a scene whose pictures are still on their way to the browser.
#pragma once

#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

void draw_download_card(const Pen& page, const Context& context);

}  // namespace starsweep
