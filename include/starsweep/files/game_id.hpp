// The names and seeds that games take from the date.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace starsweep {

/// False for a file that the player brought or renamed, which is not ours to throw away.
bool named_by_the_game(std::string_view id);

/// The date of a timestamp as a number: 20270102.
std::uint64_t daily_seed(std::string_view timestamp);

/// A name for a game that ends now: "2027-01-02-101500-9f3c". Names sort by time, and the random
/// bits tell apart games that end in the same second.
std::string game_id(std::string_view timestamp, std::uint64_t random_bits);

}  // namespace starsweep
