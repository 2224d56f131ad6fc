#include <ctime>

#include <fmt/chrono.h>

#include "starsweep/platform/system.hpp"

namespace starsweep {

std::string local_timestamp() {
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%Y-%m-%d-%H%M%S}", *std::localtime(&now));
}

}  // namespace starsweep
