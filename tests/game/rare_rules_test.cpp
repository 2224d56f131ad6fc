// Rules that an ordinary few seconds of play does not reach.

#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/runner/runner.hpp"
#include "starsweep/game/player/bombs/nova.hpp"
#include "starsweep/game/stage/resume_points.hpp"

#include "support/arena.hpp"

namespace starsweep {
namespace {

class RareRules : public testing::Test, public Arena {
protected:
    void press_bomb() {
        game->step(holding({Key::bomb}));
        game->step();
    }
};

TEST_F(RareRules, ASecondBombMustWaitForTheFirst) {
    press_bomb();
    press_bomb();
    EXPECT_EQ(hero().weapon().bombs, 2);

    run(*game, shipped_content()->rules.between_bombs);
    press_bomb();
    EXPECT_EQ(hero().weapon().bombs, 1);
}

TEST_F(RareRules, WithNoBombsThereIsNeitherBlastNorSafety) {
    hero().weapon().bombs = 0;
    press_bomb();

    EXPECT_EQ(game->count<Nova>(), 0);
    EXPECT_FALSE(hero().safe());
}

TEST_F(RareRules, APodCatchesNoPowerUp) {
    fly({"spread", "spread"}, 1);
    hit_the_hero();
    run(*game, seconds(1));

    give("extra_ship");

    EXPECT_EQ(game->lives_of(0), 0);
    EXPECT_EQ(game->count<PowerUp>(), 1);
}

TEST_F(RareRules, AWellSwallowsABulletThatFallsInButNotOneJustFired) {
    add("well", {360, 400});
    const ObjectId fresh = game->spawn<Bullet>(Vec2{360, 395}, Vec2{0, 2}).id();
    const ObjectId falling = game->spawn<Bullet>(Vec2{360, 200}, Vec2{0, 2}).id();

    run(*game, seconds(1));

    EXPECT_NE(game->find<Bullet>(fresh), nullptr);
    EXPECT_EQ(game->find<Bullet>(falling), nullptr);
}

TEST_F(RareRules, AWellBendsTheHerosShotsToo) {
    add("well", {360, 300});
    const Laser& shot = game->spawn<Laser>(Vec2{480, 450}, Vec2{0, -4});

    run(*game, 30);

    EXPECT_LT(shot.position().x, 475);
}

TEST_F(RareRules, AStalkerGoesBackUpOnceItHasHadItsTime) {
    stage("wave = [{ kind = 'courier', path = 'stalk' }]");
    run(*game, seconds(4));
    const float height = game->first<Enemy>()->centre().y;

    run(*game, seconds(2));
    EXPECT_EQ(game->first<Enemy>()->centre().y, height);
    run(*game, seconds(4));
    EXPECT_EQ(game->count<Enemy>(), 0);
    EXPECT_EQ(score_chain().stats.kills, 0);
}

TEST_F(RareRules, FocusedDronesFireStraightAheadAndHarder) {
    fly({"drones"});
    add("hulk", {80, 500});

    run(*game, milliseconds(200), holding({Key::fire, Key::focus}));

    int darts = 0;
    for (const Laser* shot : game->all<Laser>()) {
        EXPECT_EQ(shot->position().x, shot->previous_position().x);
        darts += shot->damage() == shipped_content()->drones.straight.damage ? 1 : 0;
    }
    EXPECT_GT(darts, 0);
}

TEST_F(RareRules, AResumedRunIsNotGivenTheShipsThatItHasAlreadyEarned) {
    const GameOptions options = campaign_options();
    game = new_game(starting_at(options, {.place = {2}, .score = 599'990}));
    game->step();
    EXPECT_EQ(game->lives(), 3);

    game->add_score(10);
    game->step();
    EXPECT_EQ(game->lives(), 4);
}

TEST_F(RareRules, AShipOrAPowerUpInCodeDoesWhatItsFunctionsSay) {
    static const PowerUpKind coin{.name = "coin",
                                  .title = "COIN",
                                  .asset = "pickup-power",
                                  .at_once = [](World& world, Hero&) { world.add_score(7); }};
    static Ship rich = kind_named("spread", all_ships());
    rich.weapon.detonate = [](World& world, const Hero& hero) {
        world.spawn<PowerUp>(coin, hero.centre());
    };
    hero().board(rich);

    press_bomb();

    EXPECT_EQ(game->score(), 7);
    EXPECT_EQ(game->count<Nova>(), 0);
}

TEST(KindsInCode, ADifficultyReachesWhatTheyLaunchAndCarry) {
    const EnemyKind turret{.attacks = {{.speed = 2}}};
    const EnemyKind carrier{.attacks = {{.launches = built_in(turret)}},
                            .parts = {{built_in(turret)}}};

    const EnemyKind harder = adjusted(carrier, {.speed = 1.5F});

    EXPECT_EQ(harder.attacks[0].launches->attacks[0].speed, 3);
    EXPECT_EQ(harder.parts[0].kind->attacks[0].speed, 3);
}

TEST(RunnerWithLives, OneObstacleCostsOneLifeHoweverLongItTouches) {
    const auto game =
        new_game({.mode = &kind_named("runner", all_modes()), .lives = 3, .pure = true});

    run(*game, milliseconds(1500));

    EXPECT_EQ(game->lives(), 2);
    EXPECT_TRUE(game->first<Runner>()->safe());
}

}  // namespace
}  // namespace starsweep
