// The three ships, two players, and Endless.
#include <algorithm>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/endless/sector.hpp"
#include "starsweep/game/modes/endless/upgrade_choice.hpp"
#include "starsweep/game/player/rescue.hpp"
#include "starsweep/game/rules/run_stats.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

#include "support/arena.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

class Fleet : public testing::Test, public Arena {
protected:
    static int harm(const Enemy& enemy) { return enemy.kind().health - enemy.health(); }

    void lose_a_ship(std::size_t player) {
        hero(player).make_safe(0);
        hit_the_hero(player);
        run(*game, seconds(1));
    }
};

TEST_F(Fleet, ALanceHitsEachEnemyInAColumnOnce) {
    fly({"lance"});
    const Enemy& near = add("gunship", {360, 500});
    const Enemy& far = add("gunship", {360, 200});
    game->step(holding({Key::fire, Key::focus}));
    const int damage = game->first<Laser>()->damage();

    run(*game, 80);
    EXPECT_EQ(harm(near), damage);
    EXPECT_EQ(harm(far), damage);
}

TEST_F(Fleet, DronesHitWhatIsOffToTheSideUnlessFocused) {
    for (const bool focused : {false, true}) {
        fly({"drones"});
        const Enemy& aside = add("gunship", {640, 400});
        run(*game, seconds(1), focused ? holding({Key::fire, Key::focus}) : holding({Key::fire}));
        EXPECT_EQ(harm(aside) > 0, !focused);
    }
}

TEST_F(Fleet, EveryShipHitsHarderAtEachPowerLevel) {
    for (const Ship* ship : all_ships()) {
        int weaker = 0;
        for (int power = 1; power <= max_power; ++power) {
            fly({ship->name});
            hero().weapon().power = power;
            const Enemy& target = add("hulk", {360, 500});
            run(*game, seconds(2), holding({Key::fire, Key::focus}));
            EXPECT_GT(harm(target), std::exchange(weaker, harm(target))) << ship->name << power;
        }
    }
}

TEST_F(Fleet, EveryShipsBombClearsEveryBulletAndDoesHarm) {
    for (const Ship* ship : all_ships()) {
        fly({ship->name});
        const Enemy& target = add("hulk", {360, 300});
        game->spawn<Bullet>(Vec2{20, 20}, Vec2{0, 0.01F});
        game->step(holding({Key::bomb}));
        run(*game, seconds(3));

        EXPECT_EQ(game->count<Bullet>(), 0) << ship->name;
        EXPECT_GT(harm(target), 100) << ship->name;
    }
}

TEST_F(Fleet, TwoPlayersSteerBombAndDieSeparately) {
    fly({"spread", "lance"});
    const Vec2 first = hero(0).centre();
    const Vec2 second = hero(1).centre();
    game->step({Controls{}, holding({Key::up, Key::bomb})[0]});
    EXPECT_EQ(hero(0).centre(), first);
    EXPECT_LT(hero(1).centre().y, second.y);
    EXPECT_EQ(hero(0).weapon().bombs, hero(1).weapon().bombs + 1);

    run(*game, seconds(3));
    lose_a_ship(1);
    EXPECT_EQ(game->lives_of(0), 3);
    EXPECT_EQ(game->lives_of(1), 2);
}

TEST_F(Fleet, AStrandedPlayerCannotFireOrBeHitAndIsRescuedByStayingNear) {
    fly({"spread", "lance"}, 1);
    lose_a_ship(1);
    ASSERT_FALSE(game->over());

    const auto shots = count_of<LaserFired>(*game);
    lose_a_ship(1);
    run(*game, seconds(3), {Controls{}, holding({Key::fire})[0]});
    EXPECT_EQ(*shots, 0);
    EXPECT_EQ(game->state().deaths, 1);
    EXPECT_EQ(toward_hero(*game, hero(1).centre()).x, -1);

    hero(0).place(hero(1).centre() + Vec2{60, 0});
    run(*game, shipped_content()->rules.rescue_time - 1);
    EXPECT_EQ(game->lives_of(1), 0);
    game->step();
    EXPECT_EQ(game->lives_of(1), 1);
    EXPECT_EQ(hero(1).ship().name, "lance");
}

TEST_F(Fleet, TheGameIsLostOnlyWhenBothAreOutOfShips) {
    fly({"spread", "spread"}, 1);
    lose_a_ship(0);
    EXPECT_FALSE(game->over());
    lose_a_ship(1);
    EXPECT_EQ(game->outcome(), Outcome::lost);
}

TEST_F(Fleet, ClearingAStageRescuesAStrandedPlayer) {
    fly({"spread", "spread"}, 1);
    lose_a_ship(0);
    every("courier")[0]->kill();
    run(*game, seconds(2));
    EXPECT_EQ(game->lives_of(0), 1);
}

TEST(Ranks, RewardKillsChainsAndGrazesAndPunishDeaths) {
    EXPECT_EQ(rank_of({.enemies = 200, .kills = 190, .best_chain = 150, .grazes = 60},
                      shipped_content()->scoring.marks),
              Rank::s);
    EXPECT_EQ(rank_of({.enemies = 200, .kills = 190, .best_chain = 150, .grazes = 60, .deaths = 1},
                      shipped_content()->scoring.marks),
              Rank::a);
    EXPECT_EQ(
        rank_of({.enemies = 200, .kills = 150, .best_chain = 40}, shipped_content()->scoring.marks),
        Rank::b);
    EXPECT_EQ(rank_of({.enemies = 200, .kills = 60, .deaths = 3}, shipped_content()->scoring.marks),
              Rank::d);
    EXPECT_EQ(rank_of({}, shipped_content()->scoring.marks), Rank::d);
}

class Endless : public testing::Test, public Arena {
protected:
    void start(std::size_t players) {
        GameOptions options = options_for(kind_named("endless", all_modes()), 1);
        options.players = players;
        game = new_game(options);
    }

    // Destroys all that comes, until the upgrades are open.
    void clear_the_sector() {
        while (game->first<UpgradeChoice>() == nullptr || !game->first<UpgradeChoice>()->open()) {
            for (Enemy* enemy : game->all<Enemy>()) {
                enemy->kill();
            }
            game->step();
        }
    }
};

TEST_F(Endless, EachPlayerTakesOneOfThreeUpgradesAndThenTheNextSectorBegins) {
    start(2);
    clear_the_sector();
    const std::vector<UpgradeChoice*> offers = game->all<UpgradeChoice>();
    ASSERT_EQ(offers.size(), 3U);

    for (const UpgradeChoice* offer : offers) {
        hero(0).place(offer->centre());
        game->step();
    }
    EXPECT_EQ(hero(0).powers().kept().size(), 1U);
    EXPECT_EQ(game->stage().number, 1);

    hero(1).place(offers[0]->centre());
    game->step();
    EXPECT_EQ(hero(1).powers().kept()[0], hero(0).powers().kept()[0]);
    EXPECT_EQ(game->stage().number, 2);
    EXPECT_EQ(game->count<UpgradeChoice>(), 0);
}

TEST_F(Endless, WhoeverDoesNotChooseIsGivenOneAndNoUpgradePassesItsLimit) {
    start(1);
    for (int sector = 1; sector <= 12; ++sector) {
        clear_the_sector();
        while (game->stage().number == sector) {
            game->step();
        }
    }

    EXPECT_EQ(hero().powers().kept().size(), 12U);
    for (const Upgrade& upgrade : shipped_content()->upgrades) {
        EXPECT_LE(std::ranges::count(hero().powers().kept(), &upgrade.kind), upgrade.most);
    }
}

TEST_F(Endless, ABarrierTakesOneHitAndHeavyShotAddsAFifth) {
    for (const Upgrade& upgrade : shipped_content()->upgrades) {
        if (upgrade.kind.name == "shield" || upgrade.kind.name == "damage") {
            hero().powers().keep(upgrade.kind);
        }
    }
    const Enemy& target = add("hulk", {360, 500});
    for (int shot = 0; shot < 300; ++shot) {
        game->spawn<Laser>(target.centre());
    }
    game->step();
    EXPECT_NEAR(target.kind().health - target.health(), 360, 20);

    for (const int lives : {3, 2}) {
        hit_the_hero();
        run(*game, seconds(2));
        EXPECT_EQ(game->lives(), lives);
    }
}

TEST(Sectors, GrowDenserAndTougherAndEachEndsWithABoss) {
    const Stages stages = campaign_options().stages;
    std::vector<std::size_t> enemies;
    EnemyScaling before{0, 0, 0};

    for (const int number : {1, 8, 16}) {
        enemies.push_back(0);
        Random random(1);
        for (int trial = 0; trial < 10; ++trial) {
            const Sector sector =
                build_sector(stages, shipped_content()->endless, number, 0, {}, random);
            enemies.back() += sector.plan->entrances.size();
            EXPECT_NE(sector.plan->home, 0);
            EXPECT_TRUE(sector.plan->entrances.back().wave->warning);
            EXPECT_NEAR(in_seconds(sector.plan->entrances.back().time), 110, 12);
        }

        const EnemyScaling scaling =
            build_sector(stages, shipped_content()->endless, number, -1, {}, random).scaling;
        EXPECT_GT(scaling.health_percent, before.health_percent);
        EXPECT_GT(scaling.fire_percent, std::exchange(before, scaling).fire_percent);
    }
    EXPECT_TRUE(std::ranges::is_sorted(enemies));
}

TEST_F(Fleet, LosingShipsCostsPowerButLeavesAtMostOneLevelLessThanTheStageExpects) {
    stage(std::string("power = 4\n") + quiet_stage);
    hero().weapon().power = 4;
    for (int ship = 0; ship < 2; ++ship) {
        lose_a_ship(0);
        EXPECT_EQ(hero().weapon().power, 3);
    }
}

}  // namespace
}  // namespace starsweep
