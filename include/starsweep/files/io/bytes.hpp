// Numbers and text packed into bytes, and unpacked again without trusting them.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

#include "starsweep/core/vec2.hpp"

namespace starsweep {

class ByteWriter {
public:
    /// Seven bits to a byte, lowest first, with the top bit set on all but the last.
    void number(std::uint64_t value);

    template <class... Numbers>
    void numbers(Numbers... values) {
        (number(static_cast<std::uint64_t>(values)), ...);
    }

    /// 0, -1, 1, -2 and so on are written as the numbers 0, 1, 2, 3.
    void signed_number(std::int64_t value);

    void word(std::uint32_t value);
    void point(Vec2 value);
    void text(std::string_view value);

    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// Each read throws a `FileError` if the bytes run out or the value is out of bounds.
class ByteReader {
public:
    ByteReader(std::string_view bytes, std::size_t start, std::string file)
        : bytes_(bytes), at_(start), file_(std::move(file)) {}

    template <class Number>
    Number number(std::string_view what, Number most = std::numeric_limits<Number>::max()) {
        return static_cast<Number>(unsigned_number(what, static_cast<std::uint64_t>(most)));
    }

    std::int64_t signed_number(std::string_view what);
    std::uint32_t word();
    Vec2 point(std::string_view what, float farthest);
    std::string_view text(std::string_view what, std::size_t longest);
    std::string_view take(std::size_t count);

    std::size_t remaining() const { return bytes_.size() - at_; }

    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::uint64_t unsigned_number(std::string_view what, std::uint64_t most);

    std::string_view bytes_;
    std::size_t at_;
    std::string file_;
};

}  // namespace starsweep
