// Refuses TOML keys such as a.b.c.d... that are deep enough to overflow the parser's stack.
#pragma once

#include <string>
#include <string_view>

namespace starsweep {

constexpr int max_key_depth = 16;

/// The place of the last quote of the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start);

/// Throws a `FileError`. toml++ limits the nesting of lists and tables itself, but not of keys.
void check_key_depth(std::string_view text, const std::string& file);

}  // namespace starsweep
