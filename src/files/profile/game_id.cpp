#include "starsweep/files/profile/game_id.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace starsweep {

bool named_by_the_game(std::string_view id) {
    constexpr std::string_view shape = "0000-00-00-000000-0000";
    return std::ranges::equal(id, shape, [](char letter, char place) {
        return place == '-' ? letter == '-'
                            : std::isxdigit(static_cast<unsigned char>(letter)) != 0;
    });
}

std::uint64_t daily_seed(std::string_view timestamp) {
    return std::stoull(fmt::format("{}{}{}", timestamp.substr(0, 4), timestamp.substr(5, 2),
                                   timestamp.substr(8, 2)));
}

std::string game_id(std::string_view timestamp, std::uint64_t random_bits) {
    return fmt::format("{}-{:04x}", timestamp, random_bits & 0xffff);
}

}  // namespace starsweep
