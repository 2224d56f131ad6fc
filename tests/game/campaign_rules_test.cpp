#include <gtest/gtest.h>

#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/campaign/debriefing.hpp"
#include "starsweep/game/rules/hints.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/rules/speed_cap.hpp"
#include "starsweep/game/stage/director.hpp"

#include "support/arena.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

class CampaignRules : public testing::Test, public Arena {
protected:
    // How far apart the outermost lasers of one volley are, a quarter of a second later.
    float width_of_volley(const Input& keys) {
        run(*game, seconds(1));
        game->step(keys);
        run(*game, 30);
        const auto x = [](const Laser* laser) { return laser->centre().x; };
        const auto [left, right] = std::ranges::minmax(game->all<Laser>(), {}, x);
        return x(right) - x(left);
    }
};

TEST_F(CampaignRules, FocusSlowsTheShipAndNarrowsItsFire) {
    run(*game, 30, holding({Key::left}));
    EXPECT_NEAR((360 - hero().centre().x) * 4 / 720, 0.73, 0.01);

    const float before = hero().centre().x;
    run(*game, 60, holding({Key::right, Key::focus}));
    EXPECT_NEAR((hero().centre().x - before) * 2 / 720, 0.35, 0.01);

    hero().weapon().power = max_power;
    EXPECT_GT(width_of_volley(holding({Key::fire})),
              3 * width_of_volley(holding({Key::fire, Key::focus})));
}

TEST_F(CampaignRules, FireIsAStreamThatRapidFireHastensAndEachPowerLevelWidens) {
    const auto volleys = count_of<LaserFired>(*game);
    run(*game, seconds(1), holding({Key::fire}));
    EXPECT_EQ(*volleys, 15);

    give("rapid_fire");
    run(*game, seconds(1), holding({Key::fire}));
    EXPECT_EQ(*volleys, 15 + 20);

    for (const int lasers : {5, 7, 9, 11, 11}) {
        give("power");
        run(*game, seconds(1));
        game->step(holding({Key::fire}));
        EXPECT_EQ(game->count<Laser>(), lasers);
    }
}

TEST_F(CampaignRules, OnlyTheCoreIsHitAndANearMissGrazesOnce) {
    game->spawn<Bullet>(hero().centre() + Vec2{9, -60}, Vec2{0, 2});
    run(*game, seconds(1));

    EXPECT_EQ(game->lives(), 3);
    EXPECT_EQ(score_chain().stats.grazes, 1);
}

TEST_F(CampaignRules, ADeathClearsTheBulletsAndGivesThreeSecondsOfSafety) {
    game->spawn<Bullet>(Vec2{100, 100}, Vec2{0, 0.1F});
    hit_the_hero();
    run(*game, milliseconds(200) + 1);
    EXPECT_EQ(game->lives(), 2);
    EXPECT_EQ(game->count<Bullet>(), 0);

    run(*game, seconds(3));
    EXPECT_TRUE(hero().safe());
    run(*game, milliseconds(100));
    EXPECT_FALSE(hero().safe());
}

TEST_F(CampaignRules, ABombWithin200MillisecondsOfAHitSavesTheShip) {
    hit_the_hero();
    run(*game, milliseconds(200) - 1);
    game->step(holding({Key::bomb}));
    run(*game, seconds(1));

    EXPECT_EQ(game->lives(), 3);
    EXPECT_EQ(hero().weapon().bombs, 2);
}

TEST_F(CampaignRules, ABombClearsEveryBulletAndHarmsOnlyWhatIsOnScreen) {
    game->spawn<Bullet>(Vec2{5, 5}, Vec2{0, 0.01F});
    const ObjectId seen = add("darter", {600, 300}).id();
    const ObjectId unseen = add("darter", {780, 800}).id();

    run(*game, seconds(2), holding({Key::bomb}));

    EXPECT_EQ(game->count<Bullet>(), 0);
    EXPECT_EQ(game->find<Enemy>(seen), nullptr);
    EXPECT_NE(game->find<Enemy>(unseen), nullptr);
    EXPECT_EQ(hero().weapon().bombs, 2) << "holding the key drops only one";
}

TEST_F(CampaignRules, QuickKillsMultiplyPointsUpToEightTimes) {
    for (int kills = 0; kills < 60; ++kills) {
        shoot_down("darter");
        run(*game, seconds(2) - 3);
    }
    const std::int64_t before = game->score();
    shoot_down("darter");
    EXPECT_EQ(game->score() - before, 800);

    run(*game, seconds(2));
    EXPECT_EQ(score_chain().multiplier(), 1);
    EXPECT_EQ(score_chain().stats.best_chain, 61);
}

TEST_F(CampaignRules, AGrazeKeepsTheChainAlive) {
    shoot_down("darter");
    run(*game, milliseconds(1500));
    game->spawn<Bullet>(hero().centre() + Vec2{20, 0}, Vec2{0, 2});
    run(*game, milliseconds(1500));

    EXPECT_EQ(score_chain().chain(), 1);
}

TEST_F(CampaignRules, PointsAndPickupsGiveShipsAndBombs) {
    game->add_score(shipped_content()->scoring.points_per_ship);
    give("extra_ship");
    give("bomb");

    EXPECT_EQ(game->lives(), 5);
    EXPECT_EQ(hero().weapon().bombs, 4);
}

TEST_F(CampaignRules, PickupsDriftToANearShipAndFromAnywhereToAMagnet) {
    const PowerUpKind& power = kind_named("power", power_up_kinds());
    game->spawn<PowerUp>(power, hero().centre() + Vec2{90, 0});
    game->spawn<PowerUp>(power, Vec2{20, 100});
    run(*game, seconds(2));
    EXPECT_EQ(hero().weapon().power, 2);

    give("magnet");
    run(*game, seconds(2));
    EXPECT_EQ(hero().weapon().power, 3);
}

TEST_F(CampaignRules, ALargeKillFreezesTheActionAndExplodesLargerThanTheShip) {
    const Bullet& bullet = game->spawn<Bullet>(Vec2{100, 100}, Vec2{0, 1});
    shoot_down("gunship");
    run(*game, 19);

    EXPECT_EQ(bullet.centre().y, 100 + 20 - 6);
    EXPECT_GT(game->first<Explosion>()->blast().diameter, 104);
}

TEST_F(CampaignRules, NothingTunnelsAtTheHighestSpeeds) {
    const EnemyKind speck{.hitbox = {smallest_enemy, smallest_enemy}};
    for (int start = 0; start < 24; ++start) {
        const auto offset = static_cast<float>(start) * 0.7F;
        game = new_game(stage_options(quiet_stage));
        const auto hits = count_of<CollisionBulletHero>(*game);
        const auto rams = count_of<CollisionEnemyHero>(*game);
        const auto kills = count_of<CollisionEnemyLaser>(*game);

        game->spawn<Bullet>(Vec2{360, 500 + offset}, Vec2{0, 1000});
        game->spawn<Enemy>(speck,
                           Sinking{.descent = hostile_speed_cap, .home = {360, 400 + offset}});
        game->spawn<Enemy>(speck,
                           Sinking{.descent = hostile_speed_cap, .home = {600, 100 + offset}});
        game->spawn<Laser>(Vec2{596, 600}, Vec2{0, -1000});
        run(*game, 50, holding({Key::up}));

        EXPECT_EQ(*hits + *rams + *kills, 3) << start;
    }
}

TEST_F(CampaignRules, EachMechanicIsTaughtOnceWhenItFirstMatters) {
    const auto lines = count_of<AdviceGiven>(*game);
    run(*game, seconds(5));
    EXPECT_EQ(*lines, 1);

    give("magnet");
    game->step();
    EXPECT_EQ(game->first<Hints>()->line(), kind_named("magnet", power_up_kinds()).advice);

    give("magnet");
    run(*game, seconds(9));
    EXPECT_EQ(*lines, 2);
}

TEST_F(CampaignRules, AStagesOwnLineIsSaidAsItsWaveBeginsWhateverElseIsWaiting) {
    game = new_game(stage_options("wave = [{ kind = 'mine', after = 0.5, say = 'Look out.' }]"));
    give("magnet");
    run(*game, milliseconds(520));
    EXPECT_EQ(game->first<Hints>()->line(), "Look out.");
}

class BossFight : public CampaignRules {
protected:
    BossFight() {
        game = new_game(stage_options(R"(
            enemy.gun = { sprite = "boss-turret", fire = { every = 0.5 } }
            [enemy.big]
            sprite = "boss-hull"
            boxes = [[100, 0, 40, 40]]
            parts = [{ kind = "gun", at = [-100, 0] }]
            phase = [{ health = 50, seconds = 5 }, { health = 50, seconds = 5 }]
            [[wave]]
            kind = "big"
            warning = true
            after = 0)"));
        hero().make_safe(seconds(99));
        run(*game, seconds(3));
    }

    Enemy& piece(std::size_t index) { return *game->all<Enemy>().at(index); }
    void strike(std::size_t index, int damage) {
        game->events().emit(DamageDealt{piece(index), damage});
    }
};

TEST_F(BossFight, BreakingAPartRemovesItsAttack) {
    const auto shots = count_of<BulletFired>(*game);
    run(*game, seconds(1));
    EXPECT_GT(std::exchange(*shots, 0), 0);

    strike(1, 1000);
    run(*game, seconds(3));
    EXPECT_EQ(*shots, 0);
}

TEST_F(BossFight, HitsOnAnyOfItsBoxesTakeItThroughItsPhasesToTheResults) {
    EXPECT_EQ(game->stage().music, "boss");
    strike(2, 1000);
    game->step();
    EXPECT_EQ(boss_in(*game)->phase(), 1U);
    EXPECT_EQ(boss_in(*game)->health_left(), 0.5F);

    run(*game, seconds(2));
    strike(0, 1000);
    run(*game, seconds(4));
    EXPECT_TRUE(game->first<Director>()->cleared());

    run(*game, shipped_content()->rules.results_time);
    EXPECT_EQ(game->outcome(), Outcome::won);
}

TEST_F(BossFight, WhenItsTimeRunsOutItFleesAndGivesNoPoints) {
    run(*game, seconds(20));

    EXPECT_EQ(game->count<Enemy>(), 0);
    EXPECT_EQ(score_chain().stats.kills, 0);
    EXPECT_TRUE(game->first<Director>()->cleared());
}

TEST(Difficulties, ChangeAPatternsShapeAndNotTheEnemysHealth) {
    std::vector<int> bullets;
    for (const Difficulty difficulty : all_difficulties) {
        const auto game = new_game(stage_options(
            "wave = [{ kind = 'sniper', after = 0, fire = { pattern = 'ring', count = 20 } }]",
            difficulty));
        run(*game, milliseconds(1500));
        bullets.push_back(game->count<Bullet>());
        EXPECT_EQ(game->first<Enemy>()->health(), kind_named("sniper", enemy_kinds()).health);
    }
    EXPECT_EQ(bullets, (std::vector{13, 20, 27, 34}));
}

}  // namespace
}  // namespace starsweep
