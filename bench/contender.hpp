// One way of finding the colliding pairs between two groups of boxes.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "starsweep/core/broad_phase.hpp"
#include "starsweep/core/rect.hpp"

namespace starsweep {

struct Boxset {
    std::vector<Rect> enemies;
    std::vector<Rect> lasers;
};

/// It is called tick after tick with the same boxes, moved a little, and may keep what it likes.
/// Touching counts. The pairs may come in any order, and are valid until the next call.
using Finder = std::function<std::span<const Pair>(const Boxset&)>;

// The libraries, each in its own file.
Finder cgal_finder(const Boxset& first_tick);
Finder rtree_finder(const Boxset& first_tick);
Finder bullet_finder(const Boxset& first_tick);
Finder box2d_finder(const Boxset& first_tick);

}  // namespace starsweep
