#include "starsweep/files/io/names.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "starsweep/core/utf8.hpp"

namespace starsweep {
namespace {

constexpr std::size_t longest_compared = 40;
constexpr std::size_t most_listed = 26;

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// How many letters must be added, removed or changed to turn one into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);

    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t changed = diagonal + (lower(letter) == lower(to[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({changed, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string lower_case(std::string name) {
    std::ranges::transform(name, name.begin(), lower);
    return name;
}

std::optional<std::size_t> find_name(std::string_view typed, Names names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (same_name(typed, names[index])) {
            return index;
        }
    }
    return std::nullopt;
}

std::string unknown_name(std::string_view what, std::string_view typed, Names names) {
    const auto distance = [start = typed.substr(0, longest_compared)](std::string_view name) {
        return edit_distance(start, name.substr(0, longest_compared));
    };
    const std::string_view nearest = *std::ranges::min_element(names, {}, distance);

    if (distance(nearest) <= (nearest.size() + 2) / 3) {
        return fmt::format("unknown {} {}; did you mean {}?", what, in_quotes(typed),
                           in_quotes(nearest));
    }
    if (names.size() > most_listed) {
        return fmt::format("unknown {} {}; the nearest is {}", what, in_quotes(typed),
                           in_quotes(nearest));
    }
    return fmt::format("unknown {} {}; the nearest is {}, and the choices are: {}", what,
                       in_quotes(typed), in_quotes(nearest), fmt::join(names, ", "));
}

std::string in_quotes(std::string_view text, std::size_t longest) {
    const std::string_view start = first_letters(text, longest);
    return fmt::format("{:?}{}", start, start.size() < text.size() ? "..." : "");
}

}  // namespace starsweep
