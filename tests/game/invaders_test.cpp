// Every sentence of the rules of Invaders.
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/invaders/brick.hpp"
#include "starsweep/game/modes/invaders/march.hpp"
#include "starsweep/game/session.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class Invaders : public testing::Test {
protected:
    void start(bool pure) { game = arcade_game("invaders", pure); }
    Hero& cannon() { return *game->first<Hero>(); }
    std::vector<Enemy*> aliens() { return aliens_in(*game); }

    void leave_only(std::size_t count) {
        for (const std::vector<Enemy*> all = aliens();
             Enemy* alien : std::span(all).subspan(count)) {
            alien->kill();
        }
    }

    float speed() {
        game->step();
        return std::abs(aliens()[0]->position().x - aliens()[0]->previous_position().x) *
               ticks_per_second;
    }

    std::unique_ptr<World> game = arcade_game("invaders", true);
};

TEST_F(Invaders, ThereAreElevenByFiveAliensOf48By36OnA64By48GridInClassicsField) {
    EXPECT_EQ(game->field(), (Size{1024, 768}));
    ASSERT_EQ(aliens().size(), 55U);
    for (const Enemy* alien : aliens()) {
        EXPECT_EQ(alien->size(), (Size{48, 36}));
        EXPECT_EQ(alien->position() - aliens()[0]->position(),
                  (Vec2{64.0F * static_cast<float>(alien->slot().column),
                        48.0F * static_cast<float>(alien->slot().row)}));
    }
    EXPECT_EQ(aliens().back()->slot().column, 10);
}

TEST_F(Invaders, TheBlockMarchesSidewaysAndStepsDown24AtEachWall) {
    const float top = aliens()[0]->position().y;
    for (const int steps : {1, 2}) {
        while (aliens()[0]->position().y == top + 24 * static_cast<float>(steps - 1)) {
            game->step();
        }
        EXPECT_EQ(aliens()[0]->position().y, top + 24 * static_cast<float>(steps));
        EXPECT_NEAR(steps == 1 ? aliens().back()->bounds().right : aliens().front()->bounds().left,
                    steps == 1 ? 1024 : 0, 0.02);
    }
}

TEST_F(Invaders, ItSpeedsUpFrom40To400AsItThins) {
    float slower = speed();
    EXPECT_NEAR(slower, 40, 0.01);
    for (std::size_t left = 54; left > 0; --left) {
        leave_only(left);
        const float now = speed();
        EXPECT_GT(now, std::exchange(slower, now));
    }
    EXPECT_NEAR(slower, 400, 0.01);
}

TEST_F(Invaders, TheShipMovesOnlySideways) {
    const Vec2 before = cannon().position();
    run(*game, 30, holding({Key::up, Key::left}));
    EXPECT_NEAR(cannon().position().x, before.x - 100, 0.01);
    run(*game, 30, {Controls{.steering = {.pointer = Vec2{900, 0}}}});
    EXPECT_NEAR(cannon().position().x, before.x, 0.01);
    EXPECT_EQ(cannon().position().y, before.y);
}

TEST_F(Invaders, AShotFliesAt700AndThereAreNeverTwoInTheAir) {
    game->step(holding({Key::fire}));
    const float before = game->first<Laser>()->position().y;
    run(*game, 12);
    EXPECT_NEAR(before - game->first<Laser>()->position().y, 70, 0.01);

    for (const bool pure : {true, false}) {
        start(pure);
        const auto shots = count_of<LaserFired>(*game);
        for (const Driver busy = fidget(1); game->tick() < seconds(40) && !game->over();) {
            game->step(busy(*game));
            ASSERT_LE(game->count<Laser>(), 1);
        }
        EXPECT_GT(*shots, 15);
    }
}

TEST_F(Invaders, AShotThatOnlyTouchesAnAlienKillsItForTenPoints) {
    for (const float gap : {0.0F, 0.5F}) {
        start(true);
        game->freeze(1);
        game->spawn<Laser>(aliens()[0]->position() - Vec2{9 + gap, 0}, Vec2{});
        game->step();
        EXPECT_EQ(game->score(), gap == 0 ? 10 : 0);
        EXPECT_EQ(aliens().size(), gap == 0 ? 54U : 55U);
    }
}

TEST_F(Invaders, ItIsLostWhenAnAlienReachesTheBottom) {
    leave_only(5);
    while (!game->over()) {
        ASSERT_LT(aliens().back()->bounds().bottom, 768);
        game->step();
    }
    EXPECT_EQ(game->outcome(), Outcome::lost);
    EXPECT_GE(aliens().back()->bounds().bottom, 768);
}

TEST_F(Invaders, ItIsWonWhenNoneIsLeft) {
    leave_only(0);
    game->step();
    EXPECT_EQ(game->outcome(), Outcome::won);
}

TEST_F(Invaders, PureHasNoBombsShieldsOrSaucer) {
    for (; game->tick() < seconds(30); game->step()) {
        ASSERT_EQ(game->count<Bullet>() + game->count<Brick>() + game->count<Enemy>(), 55);
    }
}

TEST_F(Invaders, ByDefaultTheWavesNeverEndAndEachIsFaster) {
    start(false);
    float slower = 0;
    for (int wave = 1; wave <= 20; ++wave) {
        const float now = speed();
        EXPECT_GT(now, std::exchange(slower, now));
        EXPECT_EQ(game->stage().number, wave);
        leave_only(0);
        game->step();
    }
    EXPECT_FALSE(game->over());
}

TEST_F(Invaders, ByDefaultAliensDropBombsThatCostALife) {
    start(false);
    const auto hits = count_of<HeroShot>(*game);
    while (*hits == 0 && !game->over()) {
        game->step();
    }
    EXPECT_EQ(game->lives(), 2);
}

TEST_F(Invaders, ByDefaultShieldsStopShotsAndCrumble) {
    start(false);
    const int whole = game->count<Brick>();
    const Vec2 above = game->first<Brick>()->centre() - Vec2{0, 14};
    for (const int fallen : {0, 1}) {
        game->spawn<Bullet>(above, Vec2{0, 2});
        game->step();
        EXPECT_EQ(game->count<Bullet>(), 0);
        EXPECT_EQ(game->count<Brick>(), whole - fallen);
    }
}

TEST_F(Invaders, ByDefaultASaucerCrossesAndIsWorth300) {
    start(false);
    cannon().make_safe(seconds(99));
    run(*game, seconds(16));
    game->spawn<Laser>(game->all<Enemy>().back()->centre(), Vec2{});
    game->step();
    EXPECT_EQ(game->score(), 300);
    EXPECT_EQ(aliens().size(), 55U);
}

}  // namespace
}  // namespace starsweep
