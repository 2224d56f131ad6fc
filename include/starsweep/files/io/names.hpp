// Matches names as people type them, and suggests the nearest when none matches.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace starsweep {

using Names = std::span<const std::string_view>;

// These two change the case of ASCII letters alone. Names are saved in files, and which of them
// are the same must not depend on the version of Unicode that a machine has.
bool same_name(std::string_view a, std::string_view b);
std::string lower_case(std::string name);

std::optional<std::size_t> find_name(std::string_view typed, Names names);

/// For instance: `unknown key "fyre"; did you mean "fire"?`
std::string unknown_name(std::string_view what, std::string_view typed, Names names);

/// In quotes, cut short if long, and with control characters made harmless to a terminal.
std::string in_quotes(std::string_view text, std::size_t longest = 40);

}  // namespace starsweep
