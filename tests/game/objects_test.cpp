// What every object does, shown with those of Classic.
#include <gtest/gtest.h>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"

#include "support/games.hpp"
#include "support/spotlight.hpp"

namespace starsweep {
namespace {

class GameObjects : public testing::Test {
protected:
    // It is 46 by 46, and drifts down by 0.75 in each tick.
    PowerUp& pickup_at(Vec2 corner) {
        return spotlit(
            game->spawn<PowerUp>(kind_named("shield", power_up_kinds()), corner + Vec2{23, 23}));
    }

    std::unique_ptr<World> game = classic_with_enemies_at({{0, 0}});
};

TEST_F(GameObjects, TheCentreIsHalfTheSizeAwayFromTheTopLeftCorner) {
    const Laser& laser = spotlit(game->spawn<Laser>(Vec2{100, 200}));
    EXPECT_EQ(laser.centre(), (Vec2{104.5F, 216.5F})) << "The laser is at (100, 200), and 9 by 33.";

    const Hero& hero = spotlit(*game->first<Hero>());
    EXPECT_EQ(hero.centre(), (Vec2{516.5F, 613.5F})) << "The hero is at (467, 576), and 99 by 75.";
}

TEST_F(GameObjects, TheBoxReachesFromTheTopLeftCornerAcrossTheWholeSize) {
    const Laser& laser = spotlit(game->spawn<Laser>(Vec2{100, 200}));
    EXPECT_EQ(laser.bounds(), (Rect{100, 200, 109, 233}))
        << "The laser is at (100, 200), and 9 by 33.";

    const Hero& hero = spotlit(*game->first<Hero>());
    EXPECT_EQ(hero.bounds(), (Rect{467, 576, 566, 651}))
        << "The hero is at (467, 576), and 99 by 75.";
}

TEST_F(GameObjects, EachIsUpdatedOnceInATick) {
    const PowerUp& first = pickup_at({100, 200});
    const PowerUp& second = pickup_at({300, 100});

    game->step();

    spotlit(first);
    EXPECT_EQ(first.position(), (Vec2{100, 200.75F}))
        << "It was at (100, 200), and steps by (0, 0.75).";
    spotlit(second);
    EXPECT_EQ(second.position(), (Vec2{300, 100.75F})) << "It was at (300, 100).";
}

TEST_F(GameObjects, StepsAddUpSidewaysToo) {
    const PowerUp& pickup = pickup_at({393.5F, 590.5F});

    run(*game, 5);

    EXPECT_NEAR(pickup.position().x, 413.5, 0.01)
        << "From x = 393.5 it takes five steps of (4, 0).";
}

TEST_F(GameObjects, EachRemembersWhereItWasOneTickAgo) {
    const PowerUp& pickup = pickup_at({100, 200});

    run(*game, 3);

    EXPECT_EQ(pickup.previous_position(), (Vec2{100, 201.5F}))
        << "From (100, 200) it has taken three steps of (0, 0.75).";
}

TEST_F(GameObjects, WhileTheWorldIsFrozenTheyStandQuiteStill) {
    const PowerUp& pickup = pickup_at({100, 200});
    game->step();

    game->freeze(10);
    game->step();

    EXPECT_EQ(pickup.position(), (Vec2{100, 200.75F}));
    EXPECT_EQ(pickup.previous_position(), pickup.position()) << "Otherwise it is drawn trembling.";
}

TEST(Arrows, EachPointsItsOwnWayAndUpIsNegative) {
    const auto with = [](Key key) { return arrow_direction(holding({key})[0].keys); };

    EXPECT_EQ(arrow_direction(Keys()), (Vec2{0, 0}));
    EXPECT_EQ(with(Key::left), (Vec2{-1, 0}));
    EXPECT_EQ(with(Key::right), (Vec2{1, 0}));
    EXPECT_EQ(with(Key::up), (Vec2{0, -1}));
    EXPECT_EQ(with(Key::down), (Vec2{0, 1}));
}

TEST(Arrows, TwoMakeADiagonalAndOppositeOnesCancel) {
    const Keys up_and_right = holding({Key::up, Key::right})[0].keys;
    const Keys all_four = holding({Key::left, Key::right, Key::up, Key::down})[0].keys;

    EXPECT_EQ(arrow_direction(up_and_right), (Vec2{1, -1}));
    EXPECT_EQ(arrow_direction(all_four), (Vec2{0, 0}));
}

}  // namespace
}  // namespace starsweep
