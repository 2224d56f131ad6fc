// Runs each recipe, once its files have been copied into the game.
#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/pilot/autopilot.hpp"

#include "support/arena.hpp"

namespace starsweep {
namespace {

class Recipes : public testing::Test, public Arena {};

TEST_F(Recipes, TheUrchinFiresARingAndAnotherAsItDies) {
    stage("wave = [{ kind = 'urchin', after = 0 }]");
    const auto bullets = count_of<BulletFired>(*game);
    run(*game, seconds(3));
    EXPECT_EQ(*bullets, 9);

    game->events().emit(DamageDealt{*every("urchin").at(0), 1000});
    EXPECT_EQ(*bullets, 9 + 14);
}

TEST_F(Recipes, OverchargeDoublesTheDamageForTenSeconds) {
    give("overcharge");
    Enemy& target = add("gunship", hero().centre() - Vec2{0, 300});
    const int health = target.health();
    game->spawn<Laser>(target.centre());
    game->step();
    EXPECT_EQ(target.health(), health - 2);

    target.kill();
    run(*game, seconds(10));
    EXPECT_EQ(hero().powers().perks().damage_percent, 100);
}

TEST_F(Recipes, TheTwinFiresAheadAndBehindUnlessFocused) {
    fly({"twin"});
    game->step(holding({Key::fire}));
    run(*game, 5);

    const std::vector<Laser*> shots = game->all<Laser>();
    ASSERT_EQ(shots.size(), 2U);
    EXPECT_LT(shots[0]->centre().y, hero().centre().y);
    EXPECT_GT(shots[1]->centre().y, hero().centre().y);
}

TEST_F(Recipes, InTheGalleryAClearedRowIsAMessageThatScoresAndBringsTheNext) {
    game = arcade_game("gallery", false);
    for (Enemy* enemy : game->all<Enemy>()) {
        game->spawn<Laser>(enemy->centre());
    }
    run(*game, 2);

    EXPECT_EQ(game->score(), 7 * 100 + 1000);
    EXPECT_EQ(game->count<Enemy>(), 7);
}

TEST_F(Recipes, TheGalleryEndsAfterAMinuteAndTheAutopilotCanPlayIt) {
    const Session session = played({.mode = &kind_named("gallery", all_modes())},
                                   Autopilot(Skill::expert, 1), seconds(99));

    EXPECT_EQ(session.world().tick(), seconds(60));
    EXPECT_GT(session.world().score(), 2000);
}

}  // namespace
}  // namespace starsweep
