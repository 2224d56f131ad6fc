// Every sentence of the rules of Catch.
#include <algorithm>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/modes/catch/catcher.hpp"
#include "starsweep/game/modes/catch/chute.hpp"
#include "starsweep/game/modes/catch/item.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class CatchRules : public testing::Test {
protected:
    Catcher& catcher() { return *game->first<Catcher>(); }
    Item& item() { return *game->first<Item>(); }

    // In the default game, with nothing else falling.
    void drop_alone(const ItemKind& kind, float x) {
        game->spawn<Item>(kind, Vec2{x, 230}, 2.0F, false);
        run(*game, 40);
    }

    void start_default_without_chute() {
        game = arcade_game("catch", false);
        game->first<Chute>()->kill();
    }

    std::unique_ptr<World> game = arcade_game("catch", true);
};

TEST_F(CatchRules, TheCatcherStartsAtTheBottomLeftAndMovesOnlySidewaysInsideTheField) {
    EXPECT_EQ(game->field(), (Size{300, 300}));
    EXPECT_EQ(catcher().bounds(), (Rect{0, 268, 48, 300}));

    run(*game, 60, holding({Key::right, Key::up}));
    EXPECT_EQ(catcher().position(), (Vec2{150, 268}));
    run(*game, seconds(1), holding({Key::right}));
    EXPECT_EQ(catcher().bounds().right, 300);
    run(*game, seconds(2), holding({Key::left}));
    EXPECT_EQ(catcher().bounds().left, 0);
}

TEST_F(CatchRules, OneItemStartsAtTheOriginAndFallsAt120) {
    EXPECT_EQ(item().bounds(), (Rect{0, 0, 32, 32}));
    run(*game, seconds(1));
    EXPECT_EQ(item().position(), (Vec2{0, 120}));
    EXPECT_EQ(game->count<Item>(), 1);
}

TEST_F(CatchRules, TouchingEdgesAreNoCatch) {
    run(*game, 236);
    EXPECT_EQ(item().bounds().bottom, catcher().bounds().top);
    EXPECT_EQ(game->score(), 0);

    catcher().place({32, 268});
    run(*game, 60);
    EXPECT_EQ(game->score(), 0);
}

TEST_F(CatchRules, ACatchScoresOnceAndHidesTheItemForTheRestOfItsFall) {
    const auto meetings = count_of<CollisionCatcherItem>(*game);
    run(*game, 237);
    EXPECT_EQ(game->score(), 1) << "The boxes have just begun to overlap.";

    run(*game, 62);
    EXPECT_GT(*meetings, 50);
    EXPECT_EQ(game->score(), 1) << "The boxes have overlapped for " << *meetings << " ticks.";
    EXPECT_TRUE(item().caught());
    game->step();
    EXPECT_FALSE(item().caught()) << "It has left the field, and starts a new fall.";
}

TEST_F(CatchRules, TheItemStartsAgainAtTheTopAtRandomWhollyInsideAndItNeverEnds) {
    std::set<float> places;
    for (int fall = 0; fall < 100; ++fall) {
        run(*game, 300);
        ASSERT_EQ(item().position().y, 0) << "It has just left the field.";
        ASSERT_EQ(item().previous_position(), item().position())
            << "Otherwise it is drawn flying up.";
        places.insert(item().position().x);
    }
    EXPECT_GT(places.size(), 90U) << "That is how many different places it had in 100 falls.";
    const float leftmost = *places.begin();
    const float rightmost = *places.rbegin();
    EXPECT_NEAR(leftmost, 10, 10) << "That is the least x that it had.";
    EXPECT_NEAR(rightmost, 258, 10)
        << "That is the greatest x that it had. It is 32 wide, in a field of 300.";
    EXPECT_FALSE(game->over());
}

TEST_F(CatchRules, ByDefaultThreeMissesLose) {
    start_default_without_chute();
    for (const int lives : {2, 1, 0}) {
        EXPECT_FALSE(game->over());
        drop_alone(crate, 200);
        EXPECT_EQ(game->lives(), lives);
    }
    EXPECT_EQ(game->outcome(), Outcome::lost);
}

TEST_F(CatchRules, ByDefaultAMineCostsOneLifeIfCaughtAndNoneIfLeft) {
    constexpr ItemKind mine{"catch-mine", 0, false};
    start_default_without_chute();
    drop_alone(mine, 200);
    EXPECT_EQ(game->lives(), 3);
    drop_alone(mine, 0);
    EXPECT_EQ(game->lives(), 2);
    EXPECT_EQ(game->score(), 0);
}

TEST_F(CatchRules, ByDefaultSeveralCratesAndMinesFallAtOnceEverFaster) {
    game = arcade_game("catch", false);
    game->set_lives(0, 999);
    float slower = 0;
    int mines = 0;
    for (int look = 0; look < 8; ++look) {
        run(*game, seconds(10));
        const std::vector<Item*> items = game->all<Item>();
        const float speed = items[0]->position().y - items[0]->previous_position().y;
        EXPECT_GE(items.size(), 2U);
        EXPECT_GT(speed, std::exchange(slower, speed));
        mines += static_cast<int>(std::ranges::count(items, Role::threat, &Item::role));
    }
    EXPECT_GT(mines, 0);
}

}  // namespace
}  // namespace starsweep
