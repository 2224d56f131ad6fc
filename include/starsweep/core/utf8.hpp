// Cuts UTF-8 text between its letters, never inside one, and makes it safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace starsweep {

/// Each code point of the text, as its own bytes.
std::vector<std::string_view> letters_of(std::string_view text);

/// The number of one letter, or that of the replacement mark if it is not UTF-8.
char32_t code_point(std::string_view letter);

/// The capital of one letter in any script, or else the letter as it is.
std::string capital_of(std::string_view letter);

std::string_view first_letters(std::string_view text, std::size_t count);

/// With a replacement mark for each byte that is not UTF-8.
std::string well_formed(std::string_view text);

/// As one line that a terminal shows and does not obey. Control characters, those that change the
/// direction of writing, and bytes that are not UTF-8 are spelt out: `\n`, `\x1b`, `\u202e`.
std::string printable(std::string_view text);

}  // namespace starsweep
