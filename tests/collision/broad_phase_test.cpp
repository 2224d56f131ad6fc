#include "starsweep/core/broad_phase.hpp"

#include <gtest/gtest.h>

#include "starsweep/core/random.hpp"

namespace starsweep {
namespace {

enum class Oddity { none, huge, distant, stacked, on_a_lattice, points, slivers, all_sizes, count };

Rect random_box(Random& random, float spread, Oddity oddity) {
    Vec2 corner{random.real(-spread, spread), random.real(-spread, spread)};
    Size size{random.real(1, 40), random.real(1, 40)};

    switch (random.whole(0, 2) == 0 ? oddity : Oddity::none) {
    case Oddity::huge:
        size = size * std::pow(10.0F, random.real(1, 30));
        return Rect::around(corner, size);
    case Oddity::distant:
        corner = Vec2{std::round(corner.x / spread), 1} *
                 std::pow(10.0F, static_cast<float>(random.whole(4, 20)));
        break;
    case Oddity::stacked:
        return {-5, -5, 5, 5};
    case Oddity::on_a_lattice:
        return Rect::at(Vec2{std::round(corner.x / 16), std::round(corner.y / 16)} * 16, {16, 16});
    case Oddity::points:
        return Rect::at({std::round(corner.x), 0}, {});
    case Oddity::slivers:
        size = size.width < 20 ? Size{spread, 0} : Size{0.1F, spread};
        break;
    case Oddity::all_sizes:
        size = size * std::pow(2.0F, random.real(-8, 8));
        break;
    default:
        break;
    }
    return Rect::at(corner, size);
}

std::vector<Rect> random_boxes(Random& random, float spread) {
    const auto oddity = static_cast<Oddity>(random.whole(0, static_cast<int>(Oddity::count) - 1));
    std::vector<Rect> boxes(static_cast<std::size_t>(random.whole(0, 120)));
    for (Rect& box : boxes) {
        box = random_box(random, spread, oddity);
    }
    return boxes;
}

TEST(BroadPhase, FindsExactlyTheDoubleLoopsPairsInTheSameOrder) {
    BroadPhase broad_phase;  // one for all the scenes, as in a game
    std::size_t pairs_seen = 0;

    for (std::uint64_t seed = 1; seed <= 600; ++seed) {
        Random random(seed);
        const float spread = std::pow(10.0F, random.real(1, 4));
        const std::vector<Rect> firsts = random_boxes(random, spread);
        const std::vector<Rect> seconds = random_boxes(random, spread);

        for (const BoxTest collide : {intersects, overlaps}) {
            std::vector<Pair> expected;
            test_every_pair(firsts, seconds, collide, expected);
            const auto found = broad_phase.find_pairs(firsts, seconds, collide);

            const std::string scene = "There were " + std::to_string(firsts.size()) +
                                      " boxes against " + std::to_string(seconds.size()) +
                                      ", from seed " + std::to_string(seed) + ".";
            ASSERT_EQ(found.size(), expected.size()) << scene;
            for (std::size_t place = 0; place < found.size(); ++place) {
                ASSERT_EQ(found[place], expected[place]) << scene;
            }
            pairs_seen += found.size();
        }
    }
    EXPECT_GT(pairs_seen, 100'000U);
}

TEST(BroadPhase, TheDoubleLoopGivesPairsByFirstAndThenBySecond) {
    const std::vector<Rect> firsts{{0, 0, 10, 10}, {50, 50, 60, 60}, {5, 5, 20, 20}};
    const std::vector<Rect> seconds{{15, 15, 30, 30}, {8, 8, 9, 9}};

    std::vector<Pair> pairs;
    test_every_pair(firsts, seconds, intersects, pairs);

    EXPECT_EQ(pairs, (std::vector<Pair>{{0, 1}, {2, 0}, {2, 1}}));
}

TEST(BroadPhase, ABoxCoversEveryCellFromItsTopLeftCornerToItsBottomRight) {
    const Vec2 cells_per_pixel{1.0F / 16, 1.0F / 32};

    EXPECT_EQ(cells_under({40, 70, 100, 130}, cells_per_pixel), (Cells{2, 2, 6, 4}))
        << "Cells are 16 by 32, and the box reaches from (40, 70) to (100, 130).";
    EXPECT_EQ(cells_under({0, 0, 1e30F, 5}, cells_per_pixel).right, 500'000'000)
        << "This box is too wide for an int to count its cells.";
}

TEST(BroadPhase, AHandfulOfBoxesIsLeftToTheDoubleLoop) {
    static int tests_made = 0;
    const std::vector<Rect> firsts{{0, 0, 1, 1}, {100, 0, 101, 1}};
    const std::vector<Rect> seconds{{0, 50, 1, 51}, {100, 50, 101, 51}, {200, 50, 201, 51}};

    BroadPhase().find_pairs(firsts, seconds,
                            [](const Rect&, const Rect&) { return ++tests_made < 0; });

    EXPECT_EQ(std::exchange(tests_made, 0), 6)
        << "That counts the box tests, for 2 boxes against 3.";
}

TEST(BroadPhase, MakesAFewTestsForEachBoxEvenWithHugeAndDistantOnes) {
    static std::size_t tests_made = 0;
    const BoxTest counting = [](const Rect& a, const Rect& b) {
        ++tests_made;
        return intersects(a, b);
    };

    Random random(1);
    std::array<std::vector<Rect>, 2> groups;
    for (std::vector<Rect>& boxes : groups) {
        for (int index = 0; index < 5000; ++index) {
            const Rect box = random_box(random, 3000, Oddity::none);
            boxes.push_back(
                Rect::at(box.top_left() + Vec2{index % 2 == 0 ? 1e6F : 0, 0}, box.size()));
        }
        boxes[0] = {-1e9F, -1e9F, 1e9F, 1e9F};
        boxes[1] = Rect::at({1e20F, -1e20F}, {1, 1});
    }
    BroadPhase().find_pairs(groups[0], groups[1], counting);

    EXPECT_LT(tests_made, 5000U * 12) << "There were 5,000 boxes against 5,000.";
}

TEST(BroadPhase, FindsTheDoubleLoopsPairsAmongManyBoxesThatSpanTiles) {
    Random random(1);
    std::array<std::vector<Rect>, 2> groups;
    for (std::vector<Rect>& boxes : groups) {
        for (int index = 0; index < 1000; ++index) {
            const Rect box = random_box(random, 4000, Oddity::none);
            const float growth = index % 7 == 0 ? std::pow(2.0F, random.real(2, 11)) : 1;
            boxes.push_back(Rect::around(box.centre(), box.size() * growth));
        }
    }

    std::vector<Pair> expected;
    test_every_pair(groups[0], groups[1], intersects, expected);

    EXPECT_TRUE(
        std::ranges::equal(BroadPhase().find_pairs(groups[0], groups[1], intersects), expected));
    EXPECT_GT(expected.size(), 10'000U);
}

}  // namespace
}  // namespace starsweep
