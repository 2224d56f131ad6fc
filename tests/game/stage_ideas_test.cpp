// The idea that each stage brings, and the bosses that are built from them.
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/enemy/tether.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/director.hpp"

#include "support/arena.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

class StageIdeas : public testing::Test, public Arena {
protected:
    void fire_for(Ticks ticks) { run(*game, ticks, holding({Key::fire, Key::focus})); }

    // How far right a bullet has gone after passing to the left of such an enemy.
    float deflection_by(std::string_view kind) {
        fly({"spread"});
        add(kind, {360, 300});
        const ObjectId id = game->spawn<Bullet>(Vec2{270, 60}, Vec2{0, 2}).id();
        run(*game, 170);
        const Bullet& bullet = *game->find<Bullet>(id);
        EXPECT_NEAR(length(bullet.position() - bullet.previous_position()), 2, 0.01);
        return bullet.centre().x - 270;
    }
};

TEST_F(StageIdeas, ABoulderSplitsIntoRocksAndARockIntoPebbles) {
    shoot_down("boulder");
    ASSERT_EQ(every("rock").size(), 2U);

    game->events().emit(DamageDealt{*every("rock")[0], 1000});
    EXPECT_EQ(every("pebble").size(), 3U);
    EXPECT_EQ(score_chain().stats.kills, 1);
    EXPECT_EQ(score_chain().chain(), 2);
}

TEST_F(StageIdeas, ARockStopsHostileBulletsAndEvenALance) {
    fly({"lance"});
    add("hulk", {360, 500});
    const Enemy& behind = add("gunship", {360, 200});
    const auto hits = count_of<HeroShot>(*game);
    game->spawn<Bullet>(Vec2{360, 300}, Vec2{0, 5});

    fire_for(seconds(1));
    EXPECT_EQ(behind.health(), behind.kind().health);
    EXPECT_EQ(*hits, 0);
}

TEST_F(StageIdeas, AShellBurstsIntoARingUnlessItIsAtPointBlank) {
    const Ballistics shell{.shrapnel = 8, .fuse = 10};
    game->spawn<Bullet>(Vec2{100, 300}, Vec2{0, 1}, BulletShape::shell, shell);
    game->spawn<Bullet>(hero().centre() - Vec2{0, 110}, Vec2{0, 1}, BulletShape::shell, shell);
    run(*game, 11);
    EXPECT_EQ(game->count<Bullet>(), 8);
}

TEST_F(StageIdeas, ABeamIsHarmlessUntilItHasBeenAnnouncedAndEndsWithItsOwner) {
    Enemy& lancer = add("lancer", {360, 100});
    const auto hits = count_of<HeroShot>(*game);
    while (game->first<Beam>() == nullptr) {
        game->step();
    }

    run(*game, beam_warning - 1);
    EXPECT_EQ(*hits, 0);
    game->step();
    EXPECT_EQ(*hits, 1);

    lancer.kill();
    game->step();
    EXPECT_EQ(game->count<Beam>(), 0);
}

TEST_F(StageIdeas, AFenceHurtsUntilEitherPylonFalls) {
    for (const bool broken : {false, true}) {
        stage(
            "wave = [{ kind = 'pylon', after = 0, count = 2, formation = 'line', spacing = 300, "
            "speed = 400 }]");
        const auto hits = count_of<HeroShot>(*game);
        run(*game, seconds(1));
        if (broken) {
            every("pylon")[1]->kill();
        }
        run(*game, milliseconds(1500));
        EXPECT_EQ(*hits, broken ? 0 : 1);
    }
}

TEST_F(StageIdeas, AWispCanBeHitOnlyWhileItWaits) {
    stage(
        "wave = [{ kind = 'wisp', after = 0, health = 9999, speed = 100, path = [[0, -40], [0, "
        "300, 5]] }]");
    fire_for(seconds(3));
    EXPECT_EQ(every("wisp")[0]->health(), 9999);
    fire_for(seconds(3));
    EXPECT_LT(every("wisp")[0]->health(), 9999);
}

TEST_F(StageIdeas, ACapacitorFiresOnlyOnceItIsHit) {
    const auto shots = count_of<BulletFired>(*game);
    Enemy& capacitor = add("capacitor", {200, 200});
    run(*game, seconds(3));
    EXPECT_EQ(*shots, 0);

    game->events().emit(DamageDealt{capacitor, 1});
    run(*game, seconds(3));
    EXPECT_EQ(*shots, 3);
}

TEST_F(StageIdeas, AMissileHomesInAndCanBeShotDown) {
    for (const bool firing : {false, true}) {
        stage("wave = [{ kind = 'missile', after = 0, lane = 3, speed = 300 }]");
        const auto hits = count_of<HeroShot>(*game);
        firing ? fire_for(seconds(4)) : run(*game, seconds(4));
        EXPECT_EQ(*hits, firing ? 0 : 1);
    }
}

TEST_F(StageIdeas, ALurkerSleepsUntilTheHeroIsNearAndThenAnnouncesItsDive) {
    const auto charges = count_of<EnemyCharging>(*game);
    const Enemy& lurker = add("lurker", {360, 200});
    run(*game, seconds(2));
    EXPECT_TRUE(lurker.motion().asleep());

    hero().place({360, 550});
    run(*game, milliseconds(700));
    EXPECT_FALSE(lurker.motion().asleep());
    EXPECT_EQ(*charges, 1);
    EXPECT_EQ(lurker.centre().y, 200);
}

TEST_F(StageIdeas, ADrillerGetsAboveTheHeroAndPlungesStraightDown) {
    stage("wave = [{ kind = 'driller', after = 0, lane = 3 }]");
    const auto hits = count_of<HeroShot>(*game);
    run(*game, seconds(6));
    EXPECT_EQ(*hits, 1);
}

TEST_F(StageIdeas, AGeneratorShieldsItsNeighboursButNeverAnotherGenerator) {
    const Enemy& guarded = add("gunship", {360, 300});
    Enemy& near = add("generator", {500, 300});
    const Enemy& far = add("generator", {640, 300});
    fire_for(seconds(1));
    EXPECT_EQ(guarded.health(), guarded.kind().health);
    EXPECT_FALSE(near.hull().shielded() || far.hull().shielded());

    near.kill();
    fire_for(10);
    EXPECT_LT(guarded.health(), guarded.kind().health);
}

TEST_F(StageIdeas, AWelderRepairsUpToFullHealthAndNoFurther) {
    Enemy& patient = add("courier", {200, 200});
    patient.hurt(40);
    add("welder", {300, 200});
    run(*game, seconds(2));
    EXPECT_EQ(patient.health(), patient.kind().health);
}

TEST_F(StageIdeas, ShipsFlyOverAnEmplacement) {
    const auto hits = count_of<HeroShot>(*game);
    add("bunker", hero().centre());
    run(*game, seconds(3));
    EXPECT_EQ(*hits, 0);
}

TEST_F(StageIdeas, AWallIsLevelAndHasOneHole) {
    add("crane", {360, 100});
    run(*game, seconds(2));

    const auto wall = game->all<Bullet>();
    const float pitch = wall[1]->centre().x - wall[0]->centre().x;
    int holes = 0;
    for (std::size_t index = 1; index < wall.size(); ++index) {
        EXPECT_EQ(wall[index]->centre().y, wall[0]->centre().y);
        holes += wall[index]->centre().x - wall[index - 1]->centre().x > 3 * pitch ? 1 : 0;
    }
    EXPECT_EQ(holes, 1);
}

TEST_F(StageIdeas, AWellPullsABulletAndARepulsorPushesItAtTheSameSpeed) {
    EXPECT_GT(deflection_by("well"), 30);
    EXPECT_LT(deflection_by("repulsor"), -30);
    EXPECT_EQ(deflection_by("courier"), 0);
}

TEST_F(StageIdeas, NothingIsBentWhileTheActionIsFrozen) {
    add("well", {360, 300});
    const Bullet& bullet = game->spawn<Bullet>(Vec2{270, 300}, Vec2{0, 2});
    game->freeze(30);
    run(*game, 32);
    EXPECT_EQ(bullet.centre().x, 270);
}

TEST_F(StageIdeas, TheSerpentsBodyFollowsItsHeadAndClosesUpAGap) {
    game = new_game(one_stage(4, Difficulty::normal, 3));
    hero().make_safe(seconds(99));
    run(*game, seconds(9));
    parts_of(*game, *boss_in(*game))[4]->kill();
    run(*game, seconds(2));

    Vec2 ahead = boss_in(*game)->centre();
    const std::vector<Enemy*> body = parts_of(*game, *boss_in(*game));
    for (const Enemy* segment : body) {
        EXPECT_NEAR(length(segment->centre() - std::exchange(ahead, segment->centre())),
                    segment->motion().mount()->trail, 8);
    }
    EXPECT_EQ(body.size(), 11U);
}

TEST_F(StageIdeas, TheTwinsMirrorEachOtherAndShareTheirHealth) {
    game = new_game(one_stage(3, Difficulty::normal, 3));
    run(*game, seconds(5));
    const Boss& dawn = *boss_in(*game);
    Enemy& dusk = *every("dusk").at(0);
    EXPECT_NEAR(dawn.centre().x + dusk.centre().x, 720, 0.01);

    const int before = dawn.health();
    game->events().emit(DamageDealt{dusk, 100});
    EXPECT_EQ(dawn.health(), before - 100);
}

TEST_F(StageIdeas, APhasesOwnPartsComeWithItAndGoWithIt) {
    game = new_game(one_stage(6, Difficulty::normal, 3));
    hero().make_safe(seconds(99));
    run(*game, seconds(5));
    EXPECT_EQ(every("gun").size(), 4U);

    game->events().emit(DamageDealt{*every("heart").at(0), 1'000'000});
    run(*game, seconds(2));
    EXPECT_EQ(every("gun").size(), 0U);
    EXPECT_EQ(every("plate").size(), 5U);
    EXPECT_EQ(game->first<Director>()->phase_reached(), 4);
}

TEST_F(StageIdeas, EveryPairOfPylonsIsJoinedInAnyFormationWhateverComesBetween) {
    for (const char* formation : {"vee", "column", "pincer"}) {
        stage(
            fmt::format("wave = [{{ kind = 'pylon', after = 0, count = 4, lane = 3, formation = "
                        "'{}' }}, {{ kind = 'skiff', after = 0.1 }}]",
                        formation));
        run(*game, seconds(2));
        EXPECT_EQ(game->count<Link>(), 2 * 16) << formation;
    }
}

TEST_F(StageIdeas, ATailStaysUntilItHasFollowedItsHeadOutOfSight) {
    stage(
        "[enemy.worm]\nlike = 'skiff'\nparts = [{ kind = 'skiff', at = [0, -300], trail = 300 "
        "}]\n[[wave]]\nkind = 'worm'\nlane = 1\nspeed = 300");
    float lowest = 0;
    for (run(*game, seconds(2)); !every("skiff").empty(); game->step()) {
        lowest = every("skiff")[0]->centre().y;
    }
    EXPECT_GT(lowest, 960);
}

TEST_F(StageIdeas, AnEmplacementsBoxesAreFlownOverAndItsTurretIsDisarmedWithIt) {
    stage(
        "[enemy.fort]\nlike = 'flak'\nboxes = [[0, 0, 300, 40]]\n[[wave]]\nkind = 'fort'\nspeed = "
        "400\nfire = []\n[[wave]]\nkind = 'bunker'\nafter = 0\nfire = []");
    const auto hits = count_of<HeroShot>(*game);
    const auto shots = count_of<BulletFired>(*game);
    run(*game, seconds(6));
    EXPECT_EQ(*hits + *shots, 0);
}

TEST_F(StageIdeas, EvenATallEnemyComesFromBehindOnThatPath) {
    stage("[enemy.tall]\nlike = 'wraith'\nsize = [60, 300]\n[[wave]]\nkind = 'tall'\nafter = 0");
    run(*game, 30);
    EXPECT_GT(every("tall").at(0)->centre().y, 960 + 150);
}

}  // namespace
}  // namespace starsweep
