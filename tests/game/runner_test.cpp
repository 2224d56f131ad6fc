// Every sentence of the rules of Runner.
#include "starsweep/game/modes/runner/runner.hpp"

#include <cmath>
#include <cstdint>
#include <memory>
#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/runner/obstacle.hpp"
#include "starsweep/game/modes/runner/terrain.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class RunnerRules : public testing::Test {
protected:
    Runner& runner() { return *game->first<Runner>(); }
    Rect obstacle() { return game->all<Obstacle>().at(0)->bounds(); }
    float height() { return ground_level - runner().bounds().bottom; }

    void run_until_obstacle_at(float x) {
        for (Ticks tick = 0; tick < seconds(2) && obstacle().left != x; ++tick) {
            game->step();
        }
    }

    std::unique_ptr<World> game = arcade_game("runner", true);
};

TEST_F(RunnerRules, A40By40RunnerStandsAt50AndA30By50ObstacleComesFrom400At300) {
    EXPECT_EQ(game->field().width, 400);
    EXPECT_EQ(runner().bounds(), (Rect{50, ground_level - 40, 90, ground_level}));
    EXPECT_EQ(obstacle(), (Rect{400, ground_level - 50, 430, ground_level}));

    run(*game, seconds(1), holding({Key::right}));
    EXPECT_EQ(obstacle().left, 100);
    EXPECT_EQ(runner().position().x, 50);
}

TEST_F(RunnerRules, OnlyRealOverlapIsAHit) {
    for (const float x : {100.0F, 90.0F}) {
        run_until_obstacle_at(x);
        EXPECT_FALSE(game->over()) << x;
    }
    game->step();
    EXPECT_EQ(game->outcome(), Outcome::lost);
}

TEST_F(RunnerRules, ARunner120UpIsNotHit) {
    run_until_obstacle_at(90);
    game->step({Controls{.place = Vec2{50, ground_level - 40 - 120}}});
    EXPECT_NEAR(height(), 120, 3);
    EXPECT_LT(obstacle().left, 90);
    EXPECT_FALSE(game->over());
}

TEST_F(RunnerRules, AJumpIs150HighInAnArcOf800MillisecondsAndOnlyFromTheGround) {
    game->first<Obstacle>()->kill();
    for (Ticks tick = 1; tick <= 96; ++tick) {
        game->step(tick % 2 == 1 ? holding({Key::fire}) : Input{});
        EXPECT_NEAR(height(), 150 - 150 * std::pow(fraction_of(tick - 48, 48), 2), 0.001) << tick;
    }
    game->step();
    EXPECT_EQ(height(), 0);
}

TEST_F(RunnerRules, ThreeJumpsScoreThreeEachAsTheObstacleLeavesAndStartsAgain) {
    const auto points = count_of<PointScored>(*game);
    for (const int score : {1, 2, 3}) {
        run_until_obstacle_at(175);
        game->step(holding({Key::fire}));
        run_until_obstacle_at(-27.5F);
        ASSERT_EQ(game->score(), score - 1)
            << "The obstacle's right edge is still in view, at 2.5.";

        game->step();
        ASSERT_EQ(game->score(), score) << "The obstacle's right edge has reached 0.";
        ASSERT_EQ(game->count<Obstacle>(), 1) << "This one recurs.";
        ASSERT_EQ(obstacle().top_left(), (Vec2{400, ground_level - 50}));
        ASSERT_EQ(game->first<Obstacle>()->previous_position().x, 400)
            << "Otherwise it is drawn flying back.";
    }
    EXPECT_EQ(*points, 3);
}

TEST_F(RunnerRules, AnObstacleThatDoesNotRecurScoresOnceAndIsGone) {
    game->first<Obstacle>()->kill();
    game->spawn<Obstacle>(spire, 10.0F, false);

    run(*game, 40);

    EXPECT_EQ(game->score(), 1);
    EXPECT_EQ(game->count<Obstacle>(), 0);
}

TEST_F(RunnerRules, AHitFreezesEverything) {
    run(*game, seconds(2));
    const std::uint64_t frozen = checksum(game->state());
    run(*game, seconds(2), holding({Key::fire}));
    EXPECT_EQ(checksum(game->state()), frozen);
    EXPECT_EQ(obstacle().left, 87.5F);
}

TEST_F(RunnerRules, ByDefaultObstaclesVaryInSizeAndSpacingAndTheSpeedPasses450) {
    game = arcade_game("runner", false);
    runner().make_safe(seconds(999));
    std::set<float> widths;
    std::set<Ticks> intervals;
    Ticks last = 0;
    bool craters = false;
    game->events().on<ObstaclePassed>([&](const ObstaclePassed& passed) {
        widths.insert(passed.obstacle.size().width);
        intervals.insert(game->tick() - std::exchange(last, game->tick()));
        craters = craters || passed.obstacle.bounds().bottom > ground_level;
    });

    run(*game, seconds(90));
    EXPECT_GT(game->first<Terrain>()->speed(), per_second(450));
    EXPECT_GE(widths.size(), 6U);
    EXPECT_GE(intervals.size(), 20U);
    EXPECT_TRUE(craters);
}

}  // namespace
}  // namespace starsweep
