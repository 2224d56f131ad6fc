#include "starsweep/view/text/text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/core/utf8.hpp"

namespace starsweep {
namespace {

// No line on any screen holds more letters than this, so longer text need not be measured whole.
constexpr std::size_t longest_line = 200;

// The longest start of the words that fits the width.
std::string_view start_that_fits(const Pen& pen, std::string_view words, const TextStyle& style,
                                 float width) {
    std::size_t fits = 0;
    std::size_t too_many = std::min(words.size(), longest_line) + 1;

    // Most text fits whole, so try that before halving.
    for (std::size_t count = too_many - 1; count > fits; count = (fits + too_many) / 2) {
        (pen.text_width(first_letters(words, count), style) <= width ? fits : too_many) = count;
    }
    return first_letters(words, fits);
}

}  // namespace

std::string with_commas(std::int64_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

std::string clock_time(Ticks ticks) {
    const Ticks whole_seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", whole_seconds / 60, whole_seconds % 60);
}

std::string capitals(std::string_view words) {
    std::string result;
    for (const std::string_view letter : letters_of(words)) {
        result += capital_of(letter);
    }
    return result;
}

TextStyle shrunk_to_fit(const Pen& pen, std::string_view words, TextStyle style, float width) {
    constexpr float smallest = 6;
    while (style.size > smallest && pen.text_width(words, style) > width) {
        style.size *= 0.92F;
        style.spacing *= 0.7F;
    }
    return style;
}

std::string cut_to_fit(const Pen& pen, std::string_view words, const TextStyle& style,
                       float width) {
    if (start_that_fits(pen, words, style, width) == words) {
        return std::string(words);
    }
    return std::string(start_that_fits(pen, words, style, width - style.size)) + "…";
}

std::vector<std::string> wrapped(const Pen& pen, std::string_view words, const TextStyle& style,
                                 float width) {
    std::vector<std::string> lines;
    while (!words.empty()) {
        std::string_view line = start_that_fits(pen, words, style, width);
        const std::size_t space = words.rfind(' ', line.size());
        if (line.size() < words.size() && space != std::string_view::npos && space > 0) {
            line = words.substr(0, space);
        } else if (line.empty()) {
            line = first_letters(words, 1);
        }

        lines.emplace_back(line);
        words.remove_prefix(std::min(words.find_first_not_of(' ', line.size()), words.size()));
    }
    return lines;
}

}  // namespace starsweep
