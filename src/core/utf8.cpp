#include "starsweep/core/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace starsweep {
namespace {

// The first letter of some text, or nothing if the text does not begin with sound UTF-8.
std::string_view sound_letter(std::string_view text) {
    const auto size =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    if (size == 0) {
        return text.substr(0, 1);
    }

    const std::string_view letter = first_letters(text.substr(0, size), 1);
    if (size == 1 || size > 4 || letter.size() != size) {
        return {};
    }

    // Each letter has one spelling, the shortest, and UTF-16's surrogates are not letters.
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const char32_t code = code_point(letter);
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least.at(size) && code <= 0x10ffff && !surrogate ? letter : std::string_view();
}

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f);
}

// It breaks a line, or changes the order in which the rest is shown.
bool rearranges(char32_t code) {
    return code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

std::string in_hex(char32_t code, int digits) {
    constexpr std::string_view figures = "0123456789abcdef";
    std::string text;
    for (int digit = digits - 1; digit >= 0; --digit) {
        text += figures[code >> (4 * digit) & 0xf];
    }
    return text;
}

std::string spelt_out(char32_t code) {
    if (code == '\n') {
        return "\\n";
    }
    return code < 0x80 ? "\\x" + in_hex(code, 2) : "\\u" + in_hex(code, 4);
}

}  // namespace

std::vector<std::string_view> letters_of(std::string_view text) {
    std::vector<std::string_view> letters;
    while (!text.empty()) {
        letters.push_back(first_letters(text, 1));
        text.remove_prefix(letters.back().size());
    }
    return letters;
}

char32_t code_point(std::string_view letter) {
    char32_t code = 0;
    unsigned mask = letter.size() == 1 ? 0xffU : 0x7fU >> std::min<std::size_t>(letter.size(), 7);
    for (const char byte : letter) {
        code = code << 6 | (static_cast<unsigned char>(byte) & std::exchange(mask, 0x3f));
    }
    return code;
}

std::string_view first_letters(std::string_view text, std::size_t count) {
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool begins_letter = index == 0 || (text[index] & 0xc0) != 0x80;
        if (begins_letter && count-- == 0) {
            return text.substr(0, index);
        }
    }
    return text;
}

std::string well_formed(std::string_view text) {
    constexpr std::string_view replacement = "\xef\xbf\xbd";
    std::string sound;
    while (!text.empty()) {
        const std::string_view letter = sound_letter(text);
        sound += letter.empty() ? replacement : letter;
        text.remove_prefix(std::max<std::size_t>(letter.size(), 1));
    }
    return sound;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string(text);
    }

    std::string shown;
    while (!text.empty()) {
        const std::string_view letter = sound_letter(text);
        if (letter.empty()) {
            shown += "\\x" + in_hex(static_cast<unsigned char>(text[0]), 2);
        } else if (const char32_t code = code_point(letter); is_control(code) || rearranges(code)) {
            shown += spelt_out(code);
        } else {
            shown += letter;
        }
        text.remove_prefix(std::max<std::size_t>(letter.size(), 1));
    }
    return shown;
}

}  // namespace starsweep
