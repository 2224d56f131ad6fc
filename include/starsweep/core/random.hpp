// Random numbers that are the same for a seed under every compiler and library.
#pragma once

#include <cstdint>

namespace starsweep {

/// The SplitMix64 generator. Never draw two numbers in one argument list: compilers disagree on
/// which argument comes first.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits();

    /// A whole number from `low` to `high`, both included.
    std::int64_t whole(std::int64_t low, std::int64_t high);

    /// A number from `low` to `high`.
    float real(float low, float high);

    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace starsweep
