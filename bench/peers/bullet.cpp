// Bullet's btDbvt, used as btDbvtBroadphase uses it: lasting trees whose leaves have a margin and
// room to move, improved a little each tick, and collided with one another.
#include <cstdint>
#include <memory>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include "../contender.hpp"

namespace starsweep {
namespace {

constexpr float margin = 1;
constexpr float ticks_ahead = 4;

btDbvtVolume volume_of(const Rect& rect) {
    return btDbvtVolume::FromMM({rect.left, rect.top, 0}, {rect.right, rect.bottom, 1});
}

struct Tree {
    explicit Tree(const std::vector<Rect>& first) : boxes(first) {
        for (const Rect& box : first) {
            leaves.push_back(tree.insert(volume_of(box), nullptr));
            leaves.back()->dataAsInt = static_cast<int>(leaves.size()) - 1;
        }
        tree.optimizeTopDown();
    }

    void move(const std::vector<Rect>& now) {
        for (std::size_t index = 0; index < now.size(); ++index) {
            const Vec2 ahead = (now[index].top_left() - boxes[index].top_left()) * ticks_ahead;
            btDbvtVolume volume = volume_of(now[index]);
            tree.update(leaves[index], volume, {ahead.x, ahead.y, 0}, margin);
        }
        tree.optimizeIncremental(1 + tree.m_leaves / 100);
        boxes = now;
    }

    btDbvt tree;
    std::vector<btDbvtNode*> leaves;
    std::vector<Rect> boxes;
};

struct Trees : btDbvt::ICollide {
    explicit Trees(const Boxset& first) : enemies(first.enemies), lasers(first.lasers) {}

    using btDbvt::ICollide::Process;
    void Process(const btDbvtNode* enemy, const btDbvtNode* laser) override {
        const Pair pair{static_cast<std::uint32_t>(enemy->dataAsInt),
                        static_cast<std::uint32_t>(laser->dataAsInt)};
        if (intersects(enemies.boxes[pair.first], lasers.boxes[pair.second])) {
            pairs.push_back(pair);
        }
    }

    Tree enemies;
    Tree lasers;
    std::vector<Pair> pairs;
};

}  // namespace

Finder bullet_finder(const Boxset& first_tick) {
    return [trees = std::make_shared<Trees>(first_tick)](const Boxset& boxes) {
        trees->enemies.move(boxes.enemies);
        trees->lasers.move(boxes.lasers);
        trees->pairs.clear();
        trees->enemies.tree.collideTTpersistentStack(trees->enemies.tree.m_root,
                                                     trees->lasers.tree.m_root, *trees);
        return std::span<const Pair>(trees->pairs);
    };
}

}  // namespace starsweep
