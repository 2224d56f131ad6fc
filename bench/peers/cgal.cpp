// CGAL's box_intersection_d, which keeps nothing between calls.
#include <algorithm>
#include <array>
#include <utility>

#include <CGAL/box_intersection_d.h>

#include "../benchmarks.hpp"
#include "../contender.hpp"

namespace starsweep {
namespace {

using Box = CGAL::Box_intersection_d::Box_with_info_d<float, 2, std::uint32_t>;

struct Sweep {
    static void convert(const std::vector<Rect>& rects, std::vector<Box>& boxes) {
        boxes.clear();
        for (const Rect& rect : rects) {
            std::array low{rect.left, rect.top};
            std::array high{rect.right, rect.bottom};
            boxes.emplace_back(low.data(), high.data(), static_cast<std::uint32_t>(boxes.size()));
        }
    }

    std::span<const Pair> operator()(const Boxset& boxes) {
        convert(boxes.enemies, enemies);
        convert(boxes.lasers, lasers);
        pairs.clear();
        CGAL::box_intersection_d(
            enemies.begin(), enemies.end(), lasers.begin(), lasers.end(),
            [this](const Box& enemy, const Box& laser) {
                pairs.push_back({enemy.info(), laser.info()});
            },
            cutoff);
        return pairs;
    }

    std::ptrdiff_t cutoff;
    std::vector<Box> enemies{};
    std::vector<Box> lasers{};
    std::vector<Pair> pairs{};
};

}  // namespace

// Its manual advises finding the best cutoff by trial.
Finder cgal_finder(const Boxset& first_tick) {
    std::pair<double, std::ptrdiff_t> best{1e9, 0};
    for (const std::ptrdiff_t cutoff : {10, 30, 100, 300, 1000, 3000}) {
        Sweep sweep{cutoff};
        for (int trial = 0; trial < 3; ++trial) {
            best = std::min(best, {seconds_taken([&] { sweep(first_tick); }), cutoff});
        }
    }
    return Sweep{best.second};
}

}  // namespace starsweep
