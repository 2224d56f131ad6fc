// Cuts UTF-8 text between its letters, never inside one.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace starsweep {

/// Each code point of the text, as its own bytes.
std::vector<std::string_view> letters_of(std::string_view text);

/// The number of one letter.
char32_t code_point(std::string_view letter);

std::string_view first_letters(std::string_view text, std::size_t count);

}  // namespace starsweep
