// Groups of boxes for the collision benchmarks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "starsweep/core/rect.hpp"

namespace starsweep {

constexpr std::array<std::string_view, 5> scene_names{"uniform", "clustered", "column",
                                                      "one_screen", "mixed_sizes"};

struct Boxset {
    std::vector<Rect> enemies;
    std::vector<Rect> lasers;
};

/// Successive ticks of a scene with `count` moving boxes a side. A contender meets them in turn, so
/// that the processor cannot learn one by heart.
std::vector<Boxset> make_scene(std::string_view name, int count, std::uint64_t seed);

}  // namespace starsweep
