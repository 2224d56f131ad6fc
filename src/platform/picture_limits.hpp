// Keeps from the decoders whatever in a stage's own picture would take them far too long.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace starsweep {

struct VettedSvg {
    std::string text;  ///< just what was checked, since the decoder reads XML in a way of its own
    std::size_t shapes = 0;
    std::size_t points = 0;
};

/// Throws a `std::runtime_error` that gives the cause if it is past a limit.
VettedSvg vet_svg(std::string_view bytes);

/// A PNG without its packed notes and profiles, which are never shown and may unpack to gigabytes.
std::string without_notes(std::string_view png);

}  // namespace starsweep
