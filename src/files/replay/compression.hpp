// Squeezes the bulk of a replay, with zlib.
#pragma once

#include "starsweep/files/io/bytes.hpp"

namespace starsweep {

void write_compressed(ByteWriter& out, std::string_view bytes);
std::string read_compressed(ByteReader& in, std::size_t longest);

}  // namespace starsweep
