// Boost's R-tree. Everything moves, so it is packed afresh each tick, which its manual gives as the
// fastest way both to build and to query one.
#include <cstdint>
#include <utility>

#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "../contender.hpp"

namespace starsweep {
namespace {

namespace geometry = boost::geometry;
using Box = geometry::model::box<geometry::model::point<float, 2, geometry::cs::cartesian>>;
using Entry = std::pair<Box, std::uint32_t>;

Box box_of(const Rect& rect) {
    return {{rect.left, rect.top}, {rect.right, rect.bottom}};
}

}  // namespace

Finder rtree_finder(const Boxset& /*first_tick*/) {
    return
        [entries = std::vector<Entry>(), pairs = std::vector<Pair>()](const Boxset& boxes) mutable {
            entries.clear();
            for (const Rect& laser : boxes.lasers) {
                entries.emplace_back(box_of(laser), entries.size());
            }
            const geometry::index::rtree<Entry, geometry::index::linear<16>> tree(entries);

            pairs.clear();
            for (std::uint32_t enemy = 0; enemy < boxes.enemies.size(); ++enemy) {
                tree.query(geometry::index::intersects(box_of(boxes.enemies[enemy])),
                           boost::make_function_output_iterator([&](const Entry& laser) {
                               pairs.push_back({enemy, laser.second});
                           }));
            }
            return std::span<const Pair>(pairs);
        };
}

}  // namespace starsweep
