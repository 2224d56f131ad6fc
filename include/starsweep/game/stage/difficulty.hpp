// The four difficulties.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace starsweep {

enum class Difficulty { easy, normal, hard, expert };

constexpr std::array<Difficulty, 4> all_difficulties{Difficulty::easy, Difficulty::normal,
                                                     Difficulty::hard, Difficulty::expert};
constexpr std::array<std::string_view, 4> difficulty_names{"easy", "normal", "hard", "expert"};

constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names.at(static_cast<std::size_t>(difficulty));
}

}  // namespace starsweep
