// Folds many values into one number, so that two games can be compared at a glance.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "starsweep/core/vec2.hpp"

namespace starsweep {

class Checksum {
public:
    void add(std::integral auto number) {
        value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
        value_ ^= value_ >> 29;
    }

    void add(float number) { add(std::bit_cast<std::uint32_t>(number)); }

    void add(Vec2 point) {
        add(point.x);
        add(point.y);
    }

    void add(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

}  // namespace starsweep
