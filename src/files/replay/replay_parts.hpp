// The pieces of which both a replay and a journal are made.
#pragma once

#include <algorithm>
#include <span>

#include "starsweep/files/io/bytes.hpp"
#include "starsweep/files/io/names.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

constexpr std::size_t most_stages = 16;

template <class Kind>
const Kind* named(const ByteReader& in, std::string_view what, std::string_view name,
                  std::span<const Kind* const> kinds) {
    const auto known = std::ranges::find(kinds, name, &Kind::name);
    if (known == kinds.end()) {
        in.fail("this Starsweep has no " + std::string(what) + ' ' + in_quotes(name));
    }
    return *known;
}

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
