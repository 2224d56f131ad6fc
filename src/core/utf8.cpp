#include "starsweep/core/utf8.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {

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

}  // namespace starsweep
