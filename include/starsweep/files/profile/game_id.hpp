// The names and seeds that games take from the date.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace starsweep {

/// Whether it has the form that `game_id` gives.
bool named_by_the_game(std::string_view id);

/// The date of a timestamp as a number: 20270102.
std::uint64_t daily_seed(std::string_view timestamp);

/// A name for a game that begins now: "2027-01-02-101500-9f3c". The random bits tell apart games
/// that begin in the same second.
std::string game_id(std::string_view timestamp, std::uint64_t random_bits);

}  // namespace starsweep
