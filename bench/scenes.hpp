// Boxes for the contenders to find pairs among: the same for all of them, and new for each seed.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "contender.hpp"

namespace starsweep {

constexpr std::array<std::string_view, 5> scene_names{"uniform", "clustered", "column",
                                                      "one_screen", "mixed_sizes"};

/// Successive ticks of a scene with this many boxes a side, all moving. Ten lasers have 25 enemies,
/// as in Classic.
std::vector<Boxset> make_scene(std::string_view name, int count, std::uint64_t seed);

constexpr int boss_ticks = 600;

/// The enemies and lasers of two players' real fight with the serpent, tick by tick.
std::vector<Boxset> boss_scene(std::uint64_t seed);

}  // namespace starsweep
