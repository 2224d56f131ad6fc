#include "starsweep/files/io/bytes.hpp"

#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "starsweep/files/io/file_error.hpp"

namespace starsweep {

void ByteWriter::number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        bytes_.push_back(static_cast<char>(value | 0x80));
    }
    bytes_.push_back(static_cast<char>(value));
}

void ByteWriter::signed_number(std::int64_t value) {
    number(static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
}

void ByteWriter::word(std::uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        bytes_.push_back(static_cast<char>(value >> shift));
    }
}

void ByteWriter::point(Vec2 value) {
    word(std::bit_cast<std::uint32_t>(value.x));
    word(std::bit_cast<std::uint32_t>(value.y));
}

void ByteWriter::text(std::string_view value) {
    number(value.size());
    bytes_ += value;
}

std::uint64_t ByteReader::unsigned_number(std::string_view what, std::uint64_t most) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(take(1)[0]);
        value |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80 && value <= most) {
            return value;
        }
        if (byte < 0x80) {
            break;
        }
    }
    fail(fmt::format("{} is out of range", what));
}

std::int64_t ByteReader::signed_number(std::string_view what) {
    const auto folded = number<std::uint64_t>(what);
    return static_cast<std::int64_t>(folded >> 1) ^ -static_cast<std::int64_t>(folded & 1);
}

std::uint32_t ByteReader::word() {
    std::uint32_t value = 0;
    int shift = 0;
    for (const char byte : take(4)) {
        value |= std::uint32_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

Vec2 ByteReader::point(std::string_view what, float farthest) {
    const auto x = std::bit_cast<float>(word());
    const auto y = std::bit_cast<float>(word());
    if (!(std::abs(x) <= farthest && std::abs(y) <= farthest)) {
        fail(fmt::format("{} is out of range", what));
    }
    return {x, y};
}

std::string_view ByteReader::text(std::string_view what, std::size_t longest) {
    return take(number(what, longest));
}

void ByteReader::fail(std::string_view cause) const {
    throw FileError(file_, fmt::format("damaged at byte {}: {}", at_, cause));
}

std::string_view ByteReader::take(std::size_t count) {
    if (count > remaining()) {
        fail("it ends too soon");
    }
    at_ += count;
    return bytes_.substr(at_ - count, count);
}

}  // namespace starsweep
