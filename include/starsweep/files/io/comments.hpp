// Carries a person's comments over when the game rewrites a TOML file.
#pragma once

#include <string>
#include <string_view>

namespace starsweep {

/// `fresh`, with each comment of `old` above or beside the same entry. One whose entry is gone goes
/// to the end.
std::string with_comments_of(std::string_view old, std::string_view fresh);

}  // namespace starsweep
