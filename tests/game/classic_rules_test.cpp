#include <gtest/gtest.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

constexpr Vec2 on_the_hero{467, 560};
constexpr Vec2 far_away{0, 0};

Vec2 hero_corner(const World& world) {
    return world.all<Hero>().at(0)->position();
}

TEST(ClassicRules, TheFormationIsMadeColumnByColumn) {
    const auto game = spotlit_game(classic_options());
    const auto enemies = game->all<Enemy>();

    ASSERT_EQ(enemies.size(), 25U);
    EXPECT_EQ(enemies[0]->bounds(), Rect::at({267, 0}, {98, 50}));
    EXPECT_EQ(enemies[1]->position(), (Vec2{267, 50})) << "The second is below the first.";
    EXPECT_EQ(enemies[24]->position(), (Vec2{659, 200}));
    EXPECT_EQ(game->all<Hero>()[0]->bounds(), Rect::at({467, 576}, {99, 75}));
}

TEST(ClassicRules, TheHeroMovesOnTheFirstTickAt450PixelsASecond) {
    const auto game = classic_with_enemies_at({far_away});

    game->step(holding({Key::right}));
    EXPECT_FLOAT_EQ(hero_corner(*game).x, 470.75F);

    run(*game, seconds(1) - 1, holding({Key::right}));
    run(*game, 10);
    EXPECT_FLOAT_EQ(hero_corner(*game).x, 917);
}

TEST(ClassicRules, ADiagonalIsNoFaster) {
    const auto game = classic_with_enemies_at({far_away});
    run(*game, 40, holding({Key::up, Key::left}));
    EXPECT_NEAR(length(hero_corner(*game) - Vec2{467, 576}), 150, 0.01);
}

TEST(ClassicRules, TheHeroStaysInsideTheField) {
    const auto game = classic_with_enemies_at({{400, 0}});

    run(*game, seconds(3), holding({Key::down, Key::right}));
    EXPECT_EQ(hero_corner(*game), (Vec2{925, 693}));

    game->step({Controls{.place = Vec2{-50, -50}}});
    EXPECT_EQ(hero_corner(*game), (Vec2{0, 0}));
}

TEST(ClassicRules, TheHeroFollowsThePointerAtItsOwnSpeedAndStopsUnderIt) {
    const auto game = classic_with_enemies_at({far_away});
    const Input pointing{Controls{.steering = {.pointer = Vec2{816.5F, 613.5F}}}};

    run(*game, 40, pointing);
    EXPECT_NEAR(hero_corner(*game).x, 617, 0.01);

    run(*game, 100, pointing);
    EXPECT_NEAR(hero_corner(*game).x, 767, 0.01);
}

TEST(ClassicRules, HoldingFireShootsEveryHalfSecond) {
    const auto game = classic_with_enemies_at({far_away});
    const auto shots = count_of<LaserFired>(*game);

    game->step(holding({Key::fire}));
    ASSERT_EQ(game->count<Laser>(), 1);
    EXPECT_EQ(game->first<Laser>()->bounds(), Rect::at({512, 566}, {9, 33}));

    run(*game, 59, holding({Key::fire}));
    EXPECT_EQ(*shots, 1) << "Fire has been held for 60 ticks.";
    game->step(holding({Key::fire}));
    EXPECT_EQ(*shots, 2) << "Fire has been held for 61 ticks.";
}

TEST(Weapons, EachShipReloadsInItsOwnTime) {
    const auto game = classic_with_enemies_at({far_away});
    Ship quick = game->first<Hero>()->ship();
    quick.weapon.reload = 10;
    game->first<Hero>()->board(quick);

    run(*game, 30, holding({Key::fire}));

    EXPECT_EQ(game->count<Laser>(), 3) << "This ship reloads in 10 ticks, and has fired for 30.";
}

TEST(Weapons, OneThatIsNotAbleToShootDoesNot) {
    const auto game = arcade_game("invaders", true);
    run(*game, 30, holding({Key::fire}));
    EXPECT_EQ(game->count<Laser>(), 1)
        << "The cannon is not able to shoot while its last shot flies.";
}

TEST(ClassicRules, ALaserFliesUpAt150PixelsASecond) {
    const auto game = classic_with_enemies_at({far_away});
    game->spawn<Laser>(Vec2{500, 400});

    run(*game, seconds(1));

    ASSERT_EQ(game->count<Laser>(), 1);
    EXPECT_EQ(game->first<Laser>()->position(), (Vec2{500, 250})) << "It began at (500, 400).";
}

TEST(ClassicRules, ALaserIsGoneWhenItsTopReachesZero) {
    const auto game = classic_with_enemies_at({far_away});
    game->spawn<Laser>(Vec2{500, 2.5F});

    game->step();
    EXPECT_EQ(game->count<Laser>(), 1) << "Its top is at 1.25.";
    game->step();
    EXPECT_EQ(game->count<Laser>(), 0) << "Its top is at 0.";
}

TEST(ClassicRules, ALaserIsGoneOnceItIsBesideOrBelowTheField) {
    for (const Vec2 velocity : {Vec2{-5, 0}, Vec2{5, 0}, Vec2{0, 5}}) {
        const auto game = classic_with_enemies_at({far_away});
        game->spawn<Laser>(Vec2{507.5F, 258}, velocity);

        run(*game, 102);
        EXPECT_EQ(game->count<Laser>(), 1)
            << "Flying by " << velocity << ", it is not yet past the edge.";
        game->step();
        EXPECT_EQ(game->count<Laser>(), 0)
            << "Flying by " << velocity << ", it is just past the edge.";
    }
}

TEST(ClassicRules, ALaserAndTheEnemyThatItHitsAreBothKilled) {
    const auto game = classic_with_enemies_at({{300, 100}, far_away});
    const auto kills = count_of<EnemyKilled>(*game);
    game->events().on<EnemyKilled>([](const EnemyKilled& kill) {
        EXPECT_TRUE(kill.enemy.dead()) << "The message must come after the enemy is destroyed.";
    });
    game->spawn<Laser>(Vec2{340, 140});

    game->step();

    EXPECT_EQ(game->count<Enemy>(), 1) << "There were two, and one was hit.";
    EXPECT_EQ(game->count<Laser>(), 0);
    EXPECT_EQ(*kills, 1) << "That is how many EnemyKilled messages there were.";
}

TEST(ClassicRules, ALaserOnTheSeamKillsOnlyOneEnemy) {
    const auto game = classic_with_enemies_at({{100, 0}, {198, 0}});
    game->spawn<Laser>(Vec2{194, 40});

    game->step();

    ASSERT_EQ(game->count<Enemy>(), 1) << "The laser touched both of the two.";
    EXPECT_EQ(game->first<Enemy>()->position().x, 198) << "The older one is the one that is hit.";
}

TEST(ClassicRules, TheDeadAreSweptOutAndTheRestKeepTheirOrder) {
    const auto game = classic_with_enemies_at({{100, 0}, {200, 0}, {300, 0}, {400, 0}, {500, 0}});
    const std::vector<Enemy*> enemies = game->all<Enemy>();
    enemies[0]->kill();
    enemies[1]->kill();

    game->step();

    std::vector<float> left_edges;
    for (const auto& object : game->objects()) {
        left_edges.push_back(object->position().x);
    }
    EXPECT_EQ(left_edges, (std::vector<float>{467, 300, 400, 500}))
        << "The hero is at 467. The enemies at 100 and 200 were killed.";
}

TEST(ClassicRules, EachKillAdds100ToTheScore) {
    const auto game = classic_with_enemies_at({{300, 100}, {500, 100}, far_away});
    game->spawn<Laser>(Vec2{340, 140});
    game->spawn<Laser>(Vec2{540, 140});

    game->step();

    EXPECT_EQ(game->score(), 200)
        << "Two enemies were shot. The points go from settle_shot to destroy, and on to add_score.";
}

TEST(ClassicRules, AnEnemyThatRamsDiesAndTakesALifeButDoesNotScore) {
    const auto game = classic_with_enemies_at({on_the_hero, far_away});
    const auto rams = count_of<EnemyRammed>(*game);
    game->spawn<Laser>(Vec2{500, 570});

    game->step();

    EXPECT_EQ(game->lives(), 2) << "There were three.";
    EXPECT_EQ(game->count<Enemy>(), 1) << "There were two, and one rammed the hero.";
    EXPECT_EQ(game->score(), 0);
    EXPECT_EQ(game->count<Laser>(), 1) << "The ram is settled first, so the laser hits nothing.";
    EXPECT_EQ(*rams, 1) << "That is how many EnemyRammed messages there were.";
}

TEST(ClassicRules, SeveralRamsEachCostALifeAndStopAtZero) {
    const auto game = classic_with_enemies_at({on_the_hero, on_the_hero, on_the_hero}, 2);

    game->step();

    EXPECT_EQ(game->lives(), 0);
    EXPECT_EQ(game->count<Enemy>(), 1);
    EXPECT_EQ(game->count<Hero>(), 0);
    EXPECT_EQ(game->outcome(), Outcome::lost);
}

TEST(ClassicRules, TheLastEnemyTakingTheLastLifeLoses) {
    const auto game = classic_with_enemies_at({on_the_hero}, 1);
    game->step();
    EXPECT_EQ(game->outcome(), Outcome::lost);
}

TEST(ClassicRules, TheLastEnemyTakingAnyOtherLifeWins) {
    const auto game = classic_with_enemies_at({on_the_hero}, 2);
    game->step();
    EXPECT_EQ(game->outcome(), Outcome::won);
}

TEST(ClassicRules, AnEnemyAtTheBottomLosesTheGameButNoLife) {
    const auto game = classic_with_enemies_at({{0, 718}});
    game->step();

    EXPECT_EQ(game->outcome(), Outcome::lost) << "Its bottom edge is at 768, as the field's is.";
    EXPECT_EQ(game->lives(), 3);
}

TEST(ClassicRules, AnEnemyThatIsShotAsItReachesTheBottomDoesNotLoseTheGame) {
    const auto game = classic_with_enemies_at({{0, 718}});
    game->spawn<Laser>(Vec2{10, 730});
    game->step();
    EXPECT_EQ(game->outcome(), Outcome::won);
}

TEST(Rematch, IsTheSameGameWithAFreshSeed) {
    GameOptions game = classic_options(1);
    game.lives = 5;

    EXPECT_EQ(rematch(game, 77).seed, 77U);
    EXPECT_EQ(rematch(game, 77).lives, 5);
}

TEST(Rematch, OfADailyKeepsItsSeed) {
    EXPECT_EQ(rematch({.seed = 20270102, .daily = true}, 77).seed, 20270102U);
}

TEST(ClassicRules, NothingHappensAfterTheEnd) {
    const auto game = classic_with_enemies_at({{0, 718}});
    game->step();
    const std::uint64_t at_end = checksum(game->state());

    run(*game, 100, holding({Key::fire, Key::left}));

    EXPECT_EQ(checksum(game->state()), at_end);
}

}  // namespace
}  // namespace starsweep
