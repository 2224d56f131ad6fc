#include "compression.hpp"

#include <new>

#include <zlib.h>

namespace starsweep {

void write_compressed(ByteWriter& out, std::string_view bytes) {
    const auto size = static_cast<uLong>(bytes.size());
    uLongf packed_size = compressBound(size);
    std::string packed(packed_size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &packed_size,
                 reinterpret_cast<const Bytef*>(bytes.data()), size) != Z_OK) {
        throw std::bad_alloc();
    }

    out.number(size);
    out.text(std::string_view(packed).substr(0, packed_size));
}

std::string read_compressed(ByteReader& in, std::size_t longest) {
    // Nothing squeezes further than this, so a few bytes cannot ask for much memory.
    constexpr std::uint64_t best_ratio = 1032;
    auto size = static_cast<uLongf>(in.number(
        "its unpacked size", std::min<std::uint64_t>(longest, in.remaining() * best_ratio)));
    const std::string_view packed = in.text("its packed size", in.remaining());

    std::string bytes(size, '\0');
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()),
                                  static_cast<uLong>(packed.size()));
    if (status != Z_OK || size != bytes.size()) {
        in.fail("it cannot be unpacked");
    }
    return bytes;
}

}  // namespace starsweep
