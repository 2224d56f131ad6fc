// Runs the game in a window.
#pragma once

#include <ostream>

#include "starsweep/app/request.hpp"
#include "starsweep/screens/play/play_screen.hpp"

namespace starsweep {

/// Returns when the player quits. Warnings are printed on `errors` as well as shown.
void run_in_window(const Request& request, std::ostream& errors);

/// The same, for a game that has already been set up, in place of the request's.
void play_in_window(Session session, const PlayOptions& options, const Request& request,
                    std::ostream& errors);

}  // namespace starsweep
