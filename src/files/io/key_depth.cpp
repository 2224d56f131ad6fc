#include "starsweep/files/io/key_depth.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/io/file_error.hpp"

namespace starsweep {

std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const std::string closing = text.substr(start, 3) == triple ? triple : std::string(1, quote);

    for (std::size_t at = start + closing.size(); at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (text.substr(at, closing.size()) == closing) {
            // A long string may end in more than three quotes.
            return closing == triple ? text.find_first_not_of(quote, at) - 1 : at;
        }
    }
    return text.size();
}

void check_key_depth(std::string_view text, const std::string& file) {
    int depth = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '\'') {
            at = end_of_string(text, at);
        } else if (letter == '#') {
            at = text.find('\n', at) - 1;
        } else if (letter == '\n' || letter == ',' || letter == '=') {
            depth = 1;
        } else if (letter == '.' && ++depth > max_key_depth) {
            const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
            throw FileError(fmt::format("{}:{}", file, line),
                            fmt::format("a name has more than {} dotted parts", max_key_depth));
        }
    }
}

}  // namespace starsweep
