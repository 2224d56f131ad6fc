// Brings a replay from 0.1.0 up to date as it is read.
#pragma once

#include "starsweep/files/io/bytes.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

/// Reads what follows its header. It is given the content of 0.1.0, and its stages are read with
/// that. Its checksums are of another reckoning, so it is verified by its result.
void read_version_2(ByteReader& in, Replay& replay, const PerPlayer<std::string>& ship_names);

}  // namespace starsweep
