// Saving, resuming, continuing and practising the campaign, as a player meets them.
#include "starsweep/files/profile/progress.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

#include <gmock/gmock.h>

#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/files/profile/profile.hpp"
#include "starsweep/files/profile/replay_shelf.hpp"
#include "starsweep/files/profile/scores.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/replay.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/game/stage/start.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/play_screen.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;
using testing::Not;

class Campaigning : public testing::Test, public Rig {
protected:
    World& sky() { return const_cast<World&>(world()); }

    void begin_at(Place place) {
        const GameOptions options = campaign_options();
        context().open<PlayScreen>(Session(starting_at(options, fresh_start(options, place))),
                                   PlayOptions{});
        wait(4);
    }

    void beat_the_boss() {
        while (!world().first<Director>()->cleared()) {
            sky().first<Hero>()->make_safe(seconds(1));
            if (Enemy* boss = sky().first<Enemy>()) {
                sky().events().emit(DamageDealt{*boss, 1'000'000});
            }
            wait(0.1);
        }
    }

    void lose() {
        sky().set_lives(0, 1);
        sky().first<Hero>()->make_safe(0);
        sky().spawn<Bullet>(world().first<Hero>()->centre(), Vec2{0, 0.1F});
        wait(3);
    }

    void resume_at_stage_2_and_earn(int points) {
        context().screens.go_home();
        wait(0.1);
        choose("CAMPAIGN");
        choose("RESUME AT STAGE 2");
        wait(0.1);
        sky().add_score(points);
        context().screens.go_home();
    }

    Progress on_disk() {
        return Profile(folder.path(), test_buttons(), [](auto&) {}).progress.get();
    }
};

TEST_F(Campaigning, AClearedStageIsSavedAndResumesWithItsScoreAndShips) {
    begin_at({1, 5});
    sky().first<Hero>()->weapon().bombs = 5;
    sky().set_lives(0, 7);
    beat_the_boss();
    const std::int64_t score = world().score();
    EXPECT_EQ(on_disk().reached, (Place{2, 0}));
    EXPECT_EQ(on_disk().ranks.size(), 1U);

    context().screens.go_home();
    wait(0.1);
    choose("CAMPAIGN");
    choose("RESUME AT STAGE 2");
    wait(0.1);
    EXPECT_EQ(world().stage().name, "The Belt");
    EXPECT_EQ(world().score(), score);
    EXPECT_EQ(world().lives(), 7);
    EXPECT_EQ(world().first<Hero>()->weapon().bombs, 5);
    EXPECT_EQ(first_mismatch(decode_replay(encode_replay(game().session().replay()), "x")),
              std::nullopt);
}

TEST_F(Campaigning, ResultsAndThenTheStoryFollowAStageAndFireHurriesTheStory) {
    begin_at({1, 5});
    beat_the_boss();
    wait(3);
    for (const char* word : {"RANK", "BEST CHAIN", "GRAZES", "SHIPS LOST"}) {
        EXPECT_THAT(words(), HasSubstr(word));
    }

    wait(3.5);
    EXPECT_THAT(words(), HasSubstr("The Warden falls"));
    for (int presses = 0; presses < 2; ++presses) {
        tap("Space");
        wait(0.5);
    }
    EXPECT_EQ(world().stage().number, 2);
}

TEST_F(Campaigning, AContinueKeepsTheOldScoreInTheTableAndStartsTheBossAgainFromNothing) {
    begin_at({2, 4});
    sky().add_score(5000);
    lose();
    EXPECT_EQ(profile.scores.get().all().at(0).points, 5000);
    EXPECT_EQ(on_disk().runs.at(0).start.score, 0);

    choose("CONTINUE");
    wait(2);
    EXPECT_EQ(world().score(), 0);
    EXPECT_EQ(world().lives(), 3);
    EXPECT_EQ(world().stage().number, 2);
    EXPECT_EQ(boss_in(world())->phase(), 0U);

    lose();
    choose("NEW GAME");
    wait(0.1);
    EXPECT_EQ(world().stage().name, "Low Orbit");
}

TEST_F(Campaigning, LosingTheFirstStageLeavesAFurtherRunAlone) {
    begin_at({3, 0});
    lose();
    choose("NEW GAME");
    wait(1);
    lose();
    EXPECT_EQ(on_disk().runs.at(0).start.place.stage, 3);
}

TEST_F(Campaigning, ANewRunNeverCostsOneThatHadComeFurther) {
    begin_at({5, 0});
    lose();
    context().screens.go_home();
    begin_at({1, 5});
    beat_the_boss();
    context().screens.go_home();
    wait(0.1);

    choose("CAMPAIGN");
    tap("Down");
    EXPECT_THAT(words(), HasSubstr("RESUME AT STAGE 2"));
    tap("Right");
    choose("RESUME AT STAGE 5");
    wait(0.1);
    EXPECT_EQ(world().stage().number, 5);
}

TEST_F(Campaigning, TheLastStageLeadsToTheEndingAndThenTheResults) {
    begin_at({6, 7});
    beat_the_boss();
    wait(24);
    EXPECT_EQ(screen(), "Ending");
    EXPECT_EQ(context().screens.music(), "ending");
    EXPECT_THAT(words(), HasSubstr("The Starsweep authors"));
    EXPECT_TRUE(on_disk().runs.empty());

    wait(60);
    EXPECT_EQ(screen(), "Results");
    EXPECT_THAT(words(), HasSubstr("BEST CHAIN"));
}

TEST_F(Campaigning, PracticeOffersOnlyWhatHasBeenReachedAndSavesNothing) {
    profile.progress.change([](Progress& progress) { progress.reach({2, 3}); });
    choose("PRACTICE");
    for (const char* label : {"Stage", "Stage", "Stage", "From", "From", "From", "From", "From",
                              "From", "From", "Power"}) {
        choose(label);
    }
    EXPECT_THAT(words(), HasSubstr("Deep Rig, phase 1"));
    EXPECT_THAT(words(), Not(HasSubstr("Ion Storm")));

    choose("START");
    wait(4);
    EXPECT_TRUE(game().session().practice());
    EXPECT_EQ(boss_in(world())->kind().title, "Deep Rig");
    EXPECT_EQ(world().first<Hero>()->weapon().power, 1);

    beat_the_boss();
    EXPECT_TRUE(on_disk() == (Progress{.reached = {2, 3}}));
}

TEST_F(Campaigning, TheAutopilotEarnsNoProgress) {
    context().open<PlayScreen>(Session(campaign_options()),
                               PlayOptions{.driver = Autopilot(Skill::novice, 1)});
    sky().first<Director>()->kill();
    sky().spawn<Director>(campaign_options().stages[0], EnemyScaling{}, 2);
    wait(1);
    EXPECT_FALSE(std::filesystem::exists(folder / "progress.toml"));
}

TEST_F(Campaigning, WithOnePadTheSecondPlayerHasItAndWithTwoEachHasTheirOwn) {
    for (const std::size_t pads : {1U, 2U}) {
        shell.handle(PadEvent{pads - 1, true});
        choose("CAMPAIGN");
        if (pads == 1) {
            choose("Players");
        }
        choose("START");
        shell.handle(ButtonEvent{Device::pad, "b", true, 0});
        shell.handle(ButtonEvent{Device::pad, "b", false, 0});
        wait(0.1);

        EXPECT_EQ(hero_of(world(), 2 - pads)->weapon().bombs, 2);
        EXPECT_EQ(hero_of(world(), pads - 1)->weapon().bombs, 3);
        context().screens.go_home();
        wait(0.1);
    }
}

TEST_F(Campaigning, DailyIsSeededByTheDateAndHasItsOwnTable) {
    choose("ENDLESS");
    choose("Waves");
    choose("START");
    wait(0.1);
    EXPECT_EQ(game().session().options().seed, daily_seed(timestamp()));
    EXPECT_EQ(daily_seed("2027-01-02-101500"), 20270102U);

    sky().add_score(70);
    lose();
    const Scores scores = Profile(folder.path(), test_buttons(), [](auto&) {}).scores.get();
    EXPECT_EQ(scores.best(
                  {.mode = "endless", .daily = static_cast<std::int64_t>(daily_seed(timestamp()))}),
              70);
    EXPECT_EQ(scores.best({.mode = "endless"}), 0);
}

TEST_F(Campaigning, ARunHasOnePlaceInTheTableHoweverOftenItIsResumed) {
    begin_at({1, 5});
    beat_the_boss();
    for (const int more : {0, 500, 100}) {
        resume_at_stage_2_and_earn(more);
    }

    ASSERT_EQ(profile.scores.get().all().size(), 1U);
    EXPECT_EQ(profile.scores.get().all()[0].points, on_disk().runs.at(0).start.score + 500);
}

TEST_F(Campaigning, ASlowedRunIsStillMarkedOnceItIsResumed) {
    context().set(&Settings::game_speed, 50);
    begin_at({1, 5});
    context().set(&Settings::game_speed, 100);
    beat_the_boss();

    resume_at_stage_2_and_earn(500);

    EXPECT_EQ(on_disk().runs.at(0).speed, 50);
    EXPECT_EQ(profile.scores.get().all().at(0).points, on_disk().runs.at(0).start.score + 500);
    EXPECT_EQ(profile.scores.get().all().at(0).speed, 50);
}

TEST_F(Campaigning, ARunFromVersion1TakesItsMarkFromItsScoreAndAContinueGetsOneRow) {
    profile.scores.change(
        [](Scores& all) { all.add({.table = {"campaign"}, .points = 9, .speed = 60, .run = 77}); });
    for (const std::string run : {"77", "0"}) {
        folder.write(
            "progress.toml",
            "reached = { stage = 2 }\nranks = []\nruns = [{ difficulty = 'normal', stage = 2, "
            "score = 0, run = " +
                run + ", players = [{ ship = 'lance' }] }]");
        resume_at_stage_2_and_earn(run == "0" ? 10 : 500);
        resume_at_stage_2_and_earn(20);
    }

    ASSERT_EQ(profile.scores.get().all().size(), 2U);
    EXPECT_EQ(profile.scores.get().all()[0].speed, 60);
    EXPECT_EQ(profile.scores.get().all()[1].speed, 100);
}

TEST_F(Campaigning, TwoRunsWithOneSeedEachKeepTheirScore) {
    for (const int points : {300, 700}) {
        begin_at({1, 0});
        sky().add_score(points);
        context().screens.go_home();
    }

    EXPECT_EQ(profile.scores.get().all().size(), 2U);
}

TEST_F(Campaigning, AContinuedRunHasOnePlaceOfItsOwnHoweverOftenItIsResumed) {
    begin_at({2, 0});
    sky().add_score(5000);
    lose();
    choose("CONTINUE");
    wait(0.1);
    sky().add_score(10);

    resume_at_stage_2_and_earn(30);
    resume_at_stage_2_and_earn(20);

    ASSERT_EQ(profile.scores.get().all().size(), 2U);
    EXPECT_EQ(profile.scores.get().all()[1].points, 30);
}

TEST_F(Campaigning, ADailyThatIsRestartedAfterMidnightIsTheNewDays) {
    choose("ENDLESS");
    choose("Waves");
    choose("START");
    today = "2027-01-03";
    tap("Escape");
    choose("RESTART");

    EXPECT_EQ(table_for(game().session().options()).daily, 20270103);
}

TEST_F(Campaigning, RestartInALaterStageAsksFirstAndLeavesTheRunToResume) {
    begin_at({3, 0});
    tap("Escape");
    choose("RESTART");
    EXPECT_EQ(screen(), "Paused");
    choose("BACK TO STAGE 1?");
    wait(1);
    EXPECT_EQ(world().stage().number, 1);

    tap("Escape");
    choose("RESTART");
    EXPECT_EQ(screen(), "Campaign");
    EXPECT_EQ(profile.left_runs().size(), 1U);
}

TEST_F(Campaigning, ResumeShowsTheShipThatItWillFly) {
    const Ship& lance = kind_named("lance", all_ships());
    profile.progress.change(
        [&](Progress& all) { all.save({.ships = {&lance}, .start = {{2, 0}}}); });

    choose("CAMPAIGN");
    EXPECT_THAT(words(), HasSubstr(std::string(lance.bomb)));
    tap("Down");
    EXPECT_THAT(words(), Not(HasSubstr(std::string(lance.bomb))));
}

TEST_F(Campaigning, BombDoesNothingOnTheCardsBetweenStagesEvenIfItIsHeldPastThem) {
    begin_at({1, 5});
    beat_the_boss();
    const int bombs = world().first<Hero>()->weapon().bombs;
    wait(7);

    tap("X");
    hold("b", Device::pad);
    wait(14);

    EXPECT_EQ(world().stage().number, 2);
    EXPECT_EQ(world().first<Hero>()->weapon().bombs, bombs);
}

TEST_F(Campaigning, TheVictoryBannerOffersWhatItsButtonDoes) {
    begin_at({6, 7});
    beat_the_boss();
    while (!world().over()) {
        wait(0.1);
    }

    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Fly home"), Not(HasSubstr("Play again"))));
    tap("Return");
    wait(0.1);
    EXPECT_EQ(screen(), "Ending");
}

}  // namespace
}  // namespace starsweep
