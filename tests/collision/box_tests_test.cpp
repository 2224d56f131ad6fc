#include <gtest/gtest.h>

#include "starsweep/core/rect.hpp"

#include "support/spotlight.hpp"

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

// The answer must be the same whichever box comes first.
void expect(BoxTest test, const Rect& one, const Rect& other, bool answer) {
    for (const auto& [a, b] : {std::pair(one, other), std::pair(other, one)}) {
        spotlight.on_boxes(a, b, test);
        if (test(a, b) != answer) {
            ADD_FAILURE() << (test == overlaps ? "overlaps" : "intersects") << "(a, b) is "
                          << (answer ? "false, but should be true" : "true, but should be false")
                          << "\na is " << a << "\nb is " << b;
        }
    }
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
    expect(intersects, target, box(1), true);
    expect(overlaps, target, box(1), true);
}

TEST_P(EachSideAndCorner, TouchingIntersectsButDoesNotOverlap) {
    expect(intersects, target, box(0), true);
    expect(overlaps, target, box(0), false);
}

TEST_P(EachSideAndCorner, AGapMissesUnderBothRules) {
    expect(intersects, target, box(-0.01F), false);
    expect(overlaps, target, box(-0.01F), false);
}

INSTANTIATE_TEST_SUITE_P(Boxes, EachSideAndCorner,
                         testing::Values(Side{"Left", -1, 0}, Side{"Right", 1, 0},
                                         Side{"Top", 0, -1}, Side{"Bottom", 0, 1},
                                         Side{"TopLeft", -1, -1}, Side{"TopRight", 1, -1},
                                         Side{"BottomLeft", -1, 1}, Side{"BottomRight", 1, 1}),
                         [](const auto& side) { return side.param.name; });

TEST(Boxes, OneInsideAnotherCollides) {
    for (const BoxTest collide : {intersects, overlaps}) {
        expect(collide, target, beside(0, 0, 0), true);
        expect(collide, target, target, true);
    }
}

TEST(Boxes, ACrossCollidesThoughNoCornerIsInside) {
    expect(intersects, {0, 4, 10, 6}, {4, 0, 6, 10}, true);
    expect(overlaps, {0, 4, 10, 6}, {4, 0, 6, 10}, true);
}

TEST(Boxes, APointInsideCollidesAndOneOnTheEdgeOnlyTouches) {
    const Rect inside = Rect::at({110, 210}, {});
    const Rect on_edge = Rect::at({100, 210}, {});

    expect(intersects, target, inside, true);
    expect(overlaps, target, inside, true);
    expect(intersects, target, on_edge, true);
    expect(overlaps, target, on_edge, false);
    expect(intersects, inside, inside, true);
    expect(overlaps, inside, inside, false);
    expect(intersects, inside, on_edge, false);
}

}  // namespace
}  // namespace starsweep
