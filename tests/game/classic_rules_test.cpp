#include <gtest/gtest.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

constexpr Vec2 on_the_hero{467, 560};
constexpr Vec2 far_away{0, 0};

Vec2 hero_of(const World& world) {
    return world.all<Hero>().at(0)->position();
}

TEST(ClassicRules, TheFormationIsMadeColumnByColumn) {
    const auto game = new_game(classic_options());
    const auto enemies = game->all<Enemy>();

    ASSERT_EQ(enemies.size(), 25U);
    EXPECT_EQ(enemies[0]->bounds(), Rect::at({267, 0}, {98, 50}));
    EXPECT_EQ(enemies[1]->position(), (Vec2{267, 50}));
    EXPECT_EQ(enemies[24]->position(), (Vec2{659, 200}));
    EXPECT_EQ(game->all<Hero>()[0]->bounds(), Rect::at({467, 576}, {99, 75}));
}

TEST(ClassicRules, TheHeroMovesOnTheFirstTickAt450PixelsASecond) {
    const auto game = classic_with_enemies_at({far_away});

    game->step(holding({Key::right}));
    EXPECT_FLOAT_EQ(hero_of(*game).x, 470.75F);

    run(*game, seconds(1) - 1, holding({Key::right}));
    run(*game, 10);
    EXPECT_FLOAT_EQ(hero_of(*game).x, 917);
}

TEST(ClassicRules, ADiagonalIsNoFaster) {
    const auto game = classic_with_enemies_at({far_away});
    run(*game, 40, holding({Key::up, Key::left}));
    EXPECT_NEAR(length(hero_of(*game) - Vec2{467, 576}), 150, 0.01);
}

TEST(ClassicRules, TheHeroStaysInsideTheField) {
    const auto game = classic_with_enemies_at({{400, 0}});

    run(*game, seconds(3), holding({Key::down, Key::right}));
    EXPECT_EQ(hero_of(*game), (Vec2{925, 693}));

    game->step({Controls{.place = Vec2{-50, -50}}});
    EXPECT_EQ(hero_of(*game), (Vec2{0, 0}));
}

TEST(ClassicRules, TheHeroFollowsThePointerAtItsOwnSpeedAndStopsUnderIt) {
    const auto game = classic_with_enemies_at({far_away});
    const Input pointing{Controls{.steering = {.pointer = Vec2{816.5F, 613.5F}}}};

    run(*game, 40, pointing);
    EXPECT_NEAR(hero_of(*game).x, 617, 0.01);

    run(*game, 100, pointing);
    EXPECT_NEAR(hero_of(*game).x, 767, 0.01);
}

TEST(ClassicRules, HoldingFireShootsEveryHalfSecond) {
    const auto game = classic_with_enemies_at({far_away});
    const auto shots = count_of<LaserFired>(*game);

    game->step(holding({Key::fire}));
    EXPECT_EQ(game->all<Laser>().at(0)->bounds(), Rect::at({512, 566}, {9, 33}));

    run(*game, 59, holding({Key::fire}));
    EXPECT_EQ(*shots, 1);
    game->step(holding({Key::fire}));
    EXPECT_EQ(*shots, 2);
}

TEST(ClassicRules, ALaserIsGoneWhenItsTopReachesZero) {
    const auto game = classic_with_enemies_at({far_away});
    game->spawn<Laser>(Vec2{500, 2.5F});

    game->step();
    EXPECT_EQ(game->count<Laser>(), 1);
    game->step();
    EXPECT_EQ(game->count<Laser>(), 0);
}

TEST(ClassicRules, ALaserOnTheSeamKillsOnlyOneEnemy) {
    const auto game = classic_with_enemies_at({{100, 0}, {198, 0}});
    game->spawn<Laser>(Vec2{194, 40});

    game->step();

    EXPECT_EQ(game->all<Enemy>().at(0)->position().x, 198);
    EXPECT_EQ(game->count<Laser>(), 0);
    EXPECT_EQ(game->count<Explosion>(), 1);
    EXPECT_EQ(game->score(), 100);
}

TEST(ClassicRules, AnEnemyThatRamsDoesNotAlsoScore) {
    const auto game = classic_with_enemies_at({on_the_hero, far_away});
    game->spawn<Laser>(Vec2{500, 570});

    game->step();

    EXPECT_EQ(game->lives(), 2);
    EXPECT_EQ(game->score(), 0);
    EXPECT_EQ(game->count<Laser>(), 1);
}

TEST(ClassicRules, SeveralRamsEachCostALifeAndStopAtZero) {
    const auto game = classic_with_enemies_at({on_the_hero, on_the_hero, on_the_hero}, 2);

    game->step();

    EXPECT_EQ(game->lives(), 0);
    EXPECT_EQ(game->count<Enemy>(), 1);
    EXPECT_EQ(game->count<Hero>(), 0);
    EXPECT_EQ(game->outcome(), Outcome::lost);
}

TEST(ClassicRules, TheLastEnemyTakingTheLastLifeLosesButAnyOtherLifeWins) {
    const auto last_life = classic_with_enemies_at({on_the_hero}, 1);
    const auto spare_life = classic_with_enemies_at({on_the_hero}, 2);

    last_life->step();
    spare_life->step();

    EXPECT_EQ(last_life->outcome(), Outcome::lost);
    EXPECT_EQ(spare_life->outcome(), Outcome::won);
}

TEST(ClassicRules, AnEnemyAtTheBottomLosesTheGameUnlessItIsShotInThatTick) {
    const auto missed = classic_with_enemies_at({{0, 718}});
    const auto shot = classic_with_enemies_at({{0, 718}});
    shot->spawn<Laser>(Vec2{10, 730});

    missed->step();
    shot->step();

    EXPECT_EQ(missed->outcome(), Outcome::lost);
    EXPECT_EQ(missed->lives(), 3);
    EXPECT_EQ(shot->outcome(), Outcome::won);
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
