#include "starsweep/game/enemy/flights/path.hpp"

#include <gtest/gtest.h>

#include "starsweep/core/direction.hpp"

namespace starsweep {
namespace {

TEST(Path, PassesThroughItsPointsAtAnEvenSpeedAndThenGoesStraightOn) {
    const std::vector<Waypoint> points{{{0, 0}}, {{100, 300}, 7}, {{400, 300}}};
    const Path path(points, false);

    for (int step = 0; step < static_cast<int>(path.length()) + 50; ++step) {
        const auto distance = static_cast<float>(step);
        ASSERT_NEAR(length(path.at(distance + 1) - path.at(distance)), 1, 0.25) << distance;
    }
    EXPECT_EQ(path.stops()[0].pause, 7);
    EXPECT_NEAR(length(path.at(path.stops()[0].distance) - points[1].point), 0, 0.01);
    EXPECT_NEAR(length(path.at(path.length() + 100) - Vec2{500, 300}), 0, 0.01);
}

TEST(Path, OfOneRepeatedPointLeadsDownward) {
    const std::vector<Waypoint> points(3, {{5, 5}});
    EXPECT_EQ(Path(points, false).at(10), (Vec2{5, 15}));
}

TEST(Path, CanWaitAtItsFirstPoint) {
    const std::vector<Waypoint> points{{{5, 5}, 9}};
    EXPECT_EQ(Path(points, false).stops().size(), 1U);
}

TEST(Directions, TurnClockwiseOnTheScreen) {
    EXPECT_NEAR(length(turned_by({0, -1}, 90) - Vec2{1, 0}), 0, 1e-4);
    EXPECT_EQ(turned_to({2, 3}, downward), (Vec2{2, 3}));
}

}  // namespace
}  // namespace starsweep
