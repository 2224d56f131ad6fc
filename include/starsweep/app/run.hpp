// The whole program, as a function.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace starsweep {

/// The arguments do not include the program's name. Returns the exit status: 0, 1 if something went
/// wrong, or 2 for a bad command line.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors);

}  // namespace starsweep
