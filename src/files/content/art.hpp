// The names of pictures and sounds that content may use, and what stands in for one that is gone.
#pragma once

#include <string>

#include "starsweep/files/io/names.hpp"

namespace starsweep {

enum class Art { sprite, backdrop, music, sound };

std::string_view name_of(Art art);
Names names_of(Art art);

/// For a replay, whose art may have been renamed since. An empty name stays empty.
std::string or_stand_in(Art art, const std::string& name);

}  // namespace starsweep
