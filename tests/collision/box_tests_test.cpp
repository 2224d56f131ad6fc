#include <gtest/gtest.h>

#include "starsweep/core/rect.hpp"

namespace starsweep {
namespace {

constexpr Rect target{100, 200, 130, 240};

// Puts a 10 by 10 box beside the target: `across` and `down` are each -1, 0 or 1, and `depth` is
// how far it reaches in.
Rect beside(int across, int down, float depth) {
    const float x = across < 0 ? 90 + depth : across > 0 ? 130 - depth : 110;
    const float y = down < 0 ? 190 + depth : down > 0 ? 240 - depth : 215;
    return Rect::at({x, y}, {10, 10});
}

struct Side {
    const char* name;
    int across;
    int down;
};

class EachSideAndCorner : public testing::TestWithParam<Side> {
protected:
    static Rect box(float depth) { return beside(GetParam().across, GetParam().down, depth); }
};

TEST_P(EachSideAndCorner, ReachingInCollidesUnderBothRules) {
    EXPECT_TRUE(intersects(target, box(1)));
    EXPECT_TRUE(intersects(box(1), target));
    EXPECT_TRUE(overlaps(target, box(1)));
    EXPECT_TRUE(overlaps(box(1), target));
}

TEST_P(EachSideAndCorner, TouchingIntersectsButDoesNotOverlap) {
    EXPECT_TRUE(intersects(target, box(0)));
    EXPECT_TRUE(intersects(box(0), target));
    EXPECT_FALSE(overlaps(target, box(0)));
    EXPECT_FALSE(overlaps(box(0), target));
}

TEST_P(EachSideAndCorner, AGapMissesUnderBothRules) {
    EXPECT_FALSE(intersects(target, box(-0.01F)));
    EXPECT_FALSE(intersects(box(-0.01F), target));
    EXPECT_FALSE(overlaps(target, box(-0.01F)));
    EXPECT_FALSE(overlaps(box(-0.01F), target));
}

INSTANTIATE_TEST_SUITE_P(Boxes, EachSideAndCorner,
                         testing::Values(Side{"Left", -1, 0}, Side{"Right", 1, 0},
                                         Side{"Top", 0, -1}, Side{"Bottom", 0, 1},
                                         Side{"TopLeft", -1, -1}, Side{"TopRight", 1, -1},
                                         Side{"BottomLeft", -1, 1}, Side{"BottomRight", 1, 1}),
                         [](const auto& side) { return side.param.name; });

TEST(Boxes, OneInsideAnotherCollides) {
    for (const BoxTest collide : {intersects, overlaps}) {
        EXPECT_TRUE(collide(target, beside(0, 0, 0)));
        EXPECT_TRUE(collide(beside(0, 0, 0), target));
        EXPECT_TRUE(collide(target, target));
    }
}

TEST(Boxes, ACrossCollidesThoughNoCornerIsInside) {
    EXPECT_TRUE(intersects({0, 4, 10, 6}, {4, 0, 6, 10}));
    EXPECT_TRUE(overlaps({0, 4, 10, 6}, {4, 0, 6, 10}));
}

TEST(Boxes, APointInsideCollidesAndOneOnTheEdgeOnlyTouches) {
    const Rect inside = Rect::at({110, 210}, {});
    const Rect on_edge = Rect::at({100, 210}, {});

    EXPECT_TRUE(intersects(target, inside));
    EXPECT_TRUE(overlaps(target, inside));
    EXPECT_TRUE(intersects(target, on_edge));
    EXPECT_FALSE(overlaps(target, on_edge));
    EXPECT_TRUE(intersects(inside, inside));
    EXPECT_FALSE(overlaps(inside, inside));
    EXPECT_FALSE(intersects(inside, on_edge));
}

}  // namespace
}  // namespace starsweep
