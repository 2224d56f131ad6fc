#include "starsweep/core/utf8.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace starsweep {
namespace {

struct Decoded {
    std::string_view letter{};  // empty if the text does not begin with sound UTF-8
    char32_t code = 0xfffd;
};

Decoded decode_first(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
    if (size <= 0) {
        return {};
    }
    return {text.substr(0, static_cast<std::size_t>(size)), static_cast<char32_t>(code)};
}

// The pieces of a broken letter stay together, and count as one.
std::size_t size_of_first(std::string_view text) {
    if (const Decoded first = decode_first(text); !first.letter.empty()) {
        return first.letter.size();
    }

    std::size_t size = 1;
    while (size < text.size() && (text[size] & 0xc0) == 0x80) {
        ++size;
    }
    return size;
}

bool is_control(char32_t code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CC;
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
    return decode_first(letter).code;
}

std::string capital_of(std::string_view letter) {
    const Decoded small = decode_first(letter);
    if (small.letter.empty()) {
        return std::string(letter);
    }

    // utf8proc gives one letter for one, and for this a capital that few fonts have.
    if (small.code == U'ß') {
        return "SS";
    }

    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(
        utf8proc_toupper(static_cast<utf8proc_int32_t>(small.code)), bytes.data());
    return {bytes.begin(), bytes.begin() + size};
}

std::string_view first_letters(std::string_view text, std::size_t count) {
    std::size_t size = 0;
    for (; count > 0 && size < text.size(); --count) {
        size += size_of_first(text.substr(size));
    }
    return text.substr(0, size);
}

std::string well_formed(std::string_view text) {
    constexpr std::string_view replacement = "\xef\xbf\xbd";
    std::string sound;
    while (!text.empty()) {
        const std::string_view letter = decode_first(text).letter;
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
        const auto [letter, code] = decode_first(text);
        if (letter.empty()) {
            shown += "\\x" + in_hex(static_cast<unsigned char>(text[0]), 2);
        } else if (is_control(code) || rearranges(code)) {
            shown += spelt_out(code);
        } else {
            shown += letter;
        }
        text.remove_prefix(std::max<std::size_t>(letter.size(), 1));
    }
    return shown;
}

}  // namespace starsweep
