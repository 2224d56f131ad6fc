// Which replays the game has written, and in what order, which no clock can be trusted to tell.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "starsweep/files/io/document.hpp"

namespace starsweep {

constexpr int shelf_ledger_version = 1;

struct WrittenReplay {
    std::string game;
    std::uint32_t seal = 0;  ///< of its bytes, to tell it from another file of the same name
};

/// Oldest first.
using ShelfLedger = std::vector<WrittenReplay>;

ShelfLedger read_shelf_ledger(const Value& document, Problems& problems);
std::string write_shelf_ledger(const ShelfLedger& ledger);

}  // namespace starsweep
