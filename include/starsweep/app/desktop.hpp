// Runs the game in a window.
#pragma once

#include <ostream>

#include "starsweep/app/request.hpp"

namespace starsweep {

/// Returns when the player quits. Warnings are printed on `errors` as well as shown.
void run_in_window(const Request& request, std::ostream& errors);

}  // namespace starsweep
