// Box2D's dynamic tree, in metres as its manual asks. The tree holds the slower side, which seldom
// leaves its margins, and is queried with the other.
#include <cstdint>
#include <memory>

#include <box2d/b2_dynamic_tree.h>

#include "../contender.hpp"

namespace starsweep {
namespace {

constexpr float metres_a_pixel = 1.0F / 32;

b2Vec2 in_metres(Vec2 pixels) {
    return {pixels.x * metres_a_pixel, pixels.y * metres_a_pixel};
}

b2AABB aabb_of(const Rect& rect) {
    return {in_metres(rect.top_left()), in_metres({rect.right, rect.bottom})};
}

struct Tree {
    explicit Tree(const Boxset& first) : enemies(first.enemies) {
        for (Rect& enemy : enemies) {
            proxies.push_back(tree.CreateProxy(aabb_of(enemy), &enemy));
        }
    }

    std::span<const Pair> find(const Boxset& boxes) {
        for (std::size_t index = 0; index < enemies.size(); ++index) {
            const Rect& now = boxes.enemies[index];
            tree.MoveProxy(proxies[index], aabb_of(now),
                           in_metres(now.top_left() - enemies[index].top_left()));
            enemies[index] = now;
        }

        pairs.clear();
        for (laser = 0; laser < boxes.lasers.size(); ++laser) {
            laser_box = boxes.lasers[laser];
            tree.Query(this, aabb_of(laser_box));
        }
        return pairs;
    }

    // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name.
    bool QueryCallback(int32 proxy) {
        const auto* enemy = static_cast<const Rect*>(tree.GetUserData(proxy));
        if (intersects(*enemy, laser_box)) {
            pairs.push_back({static_cast<std::uint32_t>(enemy - enemies.data()), laser});
        }
        return true;
    }

    b2DynamicTree tree;
    std::vector<Rect> enemies;
    std::vector<int32> proxies;
    std::vector<Pair> pairs;
    std::uint32_t laser = 0;
    Rect laser_box;
};

}  // namespace

Finder box2d_finder(const Boxset& first_tick) {
    return [tree = std::make_shared<Tree>(first_tick)](const Boxset& boxes) {
        return tree->find(boxes);
    };
}

}  // namespace starsweep
