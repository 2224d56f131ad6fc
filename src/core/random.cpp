#include "starsweep/core/random.hpp"

namespace starsweep {

std::uint64_t Random::bits() {
    state_ += 0x9e3779b97f4a7c15;

    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

std::int64_t Random::whole(std::int64_t low, std::int64_t high) {
    const auto choices = static_cast<std::uint64_t>(high - low) + 1;
    return low + static_cast<std::int64_t>(bits() % choices);
}

float Random::real(float low, float high) {
    // A float holds 24 bits exactly.
    const float fraction = static_cast<float>(bits() >> 40) / (1 << 24);
    return low + (high - low) * fraction;
}

}  // namespace starsweep
