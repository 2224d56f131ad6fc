// The pieces of which both a replay and a journal are made.
#pragma once

#include <span>

#include "starsweep/files/io/bytes.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

/// Tells whether bytes are still those that were written.
std::uint32_t seal_of(std::string_view bytes);

void write_result(ByteWriter& out, const Result& result);
Result read_result(ByteReader& in);

void write_changes(ByteWriter& out, std::span<const Tape::Change> changes, std::size_t players);

/// Adds them to the replay's tape. Its options and its result must have been read.
void read_changes(ByteReader& in, Replay& replay);

/// Reads as many as the replay still lacks.
void read_checksums(ByteReader& in, Replay& replay);

}  // namespace starsweep
