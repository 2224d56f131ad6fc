// The whole program, as a function.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "starsweep/game/mode.hpp"

namespace starsweep {

/// The arguments do not include the program's name. Returns the exit status: 0, 1 if something went
/// wrong, or 2 for a bad command line.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors);

/// The same for a program that is one mode of your own. With no command it plays that mode, and
/// its data folder is named after it.
int run(const Mode& mode, const std::vector<std::string>& arguments, std::ostream& out,
        std::ostream& errors);

}  // namespace starsweep
