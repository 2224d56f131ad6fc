// Reads the command line.
#pragma once

#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "starsweep/app/request.hpp"

namespace starsweep {

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Gives no request for --help and --version, which it answers on `out`. Throws a `UsageError`, or
/// a `FileError` for a bad script. What the arguments leave unsaid stays as it is in `request`.
std::optional<Request> parse_command_line(std::vector<std::string> arguments, std::ostream& out,
                                          Request request = {});

}  // namespace starsweep
