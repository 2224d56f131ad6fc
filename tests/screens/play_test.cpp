#include <gmock/gmock.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Playing : public testing::Test, public Rig {
protected:
    void start(bool practice = false, const PlayOptions& options = {}) {
        context().open<PlayScreen>(Session(classic_options(), practice), options);
        shell.update({});
    }

    Vec2 ship() { return world().all<Hero>().at(0)->centre(); }
};

TEST(TheLoop, PlaysTheSameGameAtTheSameSpeedAtAnyFrameRate) {
    const std::uint64_t expected =
        checksum(played(classic_options(), fidget(1), seconds(10)).world().state());

    for (const int rate : {30, 60, 144, 240}) {
        Rig rig;
        rig.context().open<PlayScreen>(Session(classic_options()),
                                       PlayOptions{.driver = fidget(1)});
        for (int frame = 0; frame < 10 * rate; ++frame) {
            rig.shell.update(Duration(1s) * (frame + 1) / rate - Duration(1s) * frame / rate);
        }
        EXPECT_EQ(rig.world().tick(), seconds(10)) << rate;
        EXPECT_EQ(checksum(rig.world().state()), expected) << rate;
    }
}

TEST_F(Playing, ALongStallBringsNoBurstOfCatchingUp) {
    start();
    shell.update(1min);
    wait(1);
    EXPECT_EQ(world().tick(), 8 + seconds(1));
}

TEST_F(Playing, ATapBetweenTwoTicksFiresOnce) {
    start();
    tap("Space");
    wait(1);
    EXPECT_EQ(std::ranges::count(sounds, "shot"), 1);
}

TEST_F(Playing, AKeyStaysDownWhileEitherOfItsButtonsIsHeld) {
    start();
    hold("Left");
    tap("A");
    wait(0.5);
    EXPECT_NEAR(ship().x, 516.5 - 225, 0.1);
}

TEST_F(Playing, LosingFocusPausesAndNoKeySticks) {
    start();
    hold("Left");
    wait(0.1);
    const Vec2 before = ship();

    shell.handle(AwayEvent{});
    EXPECT_EQ(screen(), "Paused");
    wait(5);
    EXPECT_FALSE(shell.wants_frame());
    EXPECT_EQ(context().screens.music(), "");

    tap("Escape");
    wait(0.5);
    EXPECT_EQ(ship(), before);
}

TEST_F(Playing, TheShipFliesToThePointerInAWindowOfAnyShape) {
    start();
    for (const Size window : {Size{640, 480}, {2560, 1440}, {700, 1300}}) {
        context().window = window;
        const Layout layout(window, world().field());
        const Vec2 goal{window.width / 4, 650};

        shell.handle(PointerEvent{layout.field().top_left() + goal * layout.field_scale()});
        wait(1.5);
        EXPECT_NEAR(length(ship() - goal), 0, 0.1);
    }
}

TEST_F(Playing, ADriftingStickMovesNeitherShipNorMenuAndATiltedOneIsAnalogue) {
    const std::string first = menu().focused().label;
    shell.handle(StickEvent{0, {0.12F, 0.2F}});
    wait(2);
    EXPECT_EQ(menu().focused().label, first);
    EXPECT_EQ(context().device, Device::keyboard);

    start();
    wait(1);
    EXPECT_EQ(ship().x, 516.5F);

    shell.handle(StickEvent{0, {0.585F, 0}});
    wait(1);
    EXPECT_NEAR(ship().x, 516.5 + 225, 1);
}

TEST_F(Playing, AutoFireAndGameSpeedApplyAtOnceAndASlowedScoreIsMarked) {
    start();
    context().set(&Settings::auto_fire, true);
    context().set(&Settings::game_speed, 50);
    wait(4);
    EXPECT_EQ(world().tick(), seconds(2));

    context().set(&Settings::game_speed, 100);
    wait(1);
    shell.close();
    EXPECT_EQ(profile.scores.get().all().at(0).speed, 50);
}

TEST_F(Playing, AScoreIsOnTheDiskBeforeItsNameIsTypedAndEnterStartsAfresh) {
    lose_with_200_points();
    EXPECT_EQ(screen(), "Results");
    EXPECT_THAT(contents_of(folder / "scores.toml"), HasSubstr("score = 200, name = \"PILOT\""));
    EXPECT_FALSE(rumbles.empty());

    shell.handle(TextEvent{"é"});
    shell.handle(TextEvent{"/\"🚀x"});
    tap("Backspace");
    tap("Return");
    EXPECT_EQ(profile.scores.get().all().at(0).name, "é/\"🚀");

    tap("Return");
    EXPECT_EQ(world().tick(), 0);
    EXPECT_EQ(world().lives(), 3);
    EXPECT_EQ(files_in(folder.path(), ".replay").size(), 1U);
}

TEST_F(Playing, StillTappingFireAsTheResultsOpenTypesNoName) {
    start();
    for (int taps = 0; taps < 400; ++taps) {
        hold("Z");
        shell.handle(TextEvent{"z"});
        let_go("Z");
        wait(0.15);
    }
    EXPECT_EQ(screen(), "Results");
}

TEST_F(Playing, ClosingTheWindowKeepsTheScoreAndTheReplaySoFar) {
    start();
    hold("Space");
    wait(2);
    tap("Escape");
    shell.handle(QuitEvent{});

    const Replay replay = load_replay(files_in(folder.path(), ".replay").at(0));
    EXPECT_EQ(first_mismatch(replay), std::nullopt);
    EXPECT_EQ(replay.result.score, 400);
    EXPECT_THAT(contents_of(folder / "scores.toml"), HasSubstr("score = 400"));
}

TEST_F(Playing, PracticeAScriptAndExtraLivesSetNoScore) {
    GameOptions generous = classic_options();
    generous.lives = 9;
    context().set(&Settings::auto_fire, true);

    start(true);
    wait(3);
    start(false, {.driver = fidget(1)});
    wait(9);
    EXPECT_GT(world().score(), 0);
    context().open<PlayScreen>(Session(generous), PlayOptions{});
    wait(3);
    shell.close();

    EXPECT_TRUE(profile.scores.get().all().empty());
    EXPECT_EQ(files_in(folder.path(), ".replay").size(), 3U);
}

TEST_F(Playing, DyingInPracticeOffersARewindThatBringsTheShipBack) {
    lose_with_200_points(true);
    const Ticks end = world().tick();
    EXPECT_THAT(words(), HasSubstr("Hold to rewind"));
    sounds.clear();

    hold("Backspace");
    wait(2);
    let_go("Backspace");
    EXPECT_EQ(world().tick(), end - seconds(3));
    EXPECT_THAT(sounds, testing::ElementsAre("rewind"));

    wait(1);
    EXPECT_EQ(world().tick(), end - seconds(2));
    EXPECT_EQ(world().count<Hero>(), 1);
}

TEST_F(Playing, ARewindShakesNoPadAndWhatIsPlayedAfterItIsHeardAndFeltAfresh) {
    lose_with_200_points(true);
    rumbles.clear();
    sounds.clear();

    hold("Backspace");
    wait(0.5);
    let_go("Backspace");
    EXPECT_TRUE(rumbles.empty());

    wait(2);
    EXPECT_THAT(rumbles, testing::ElementsAre(0, 1));
    EXPECT_EQ(std::ranges::count(sounds, "lost"), 1);
}

TEST_F(Playing, OneHintShowsAtATimeAndMakesWayForNotices) {
    context().open<PlayScreen>(Session(campaign_options(), true), PlayOptions{.wait = true});
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Press any button"),
                                        testing::Not(HasSubstr("Hold to rewind"))));

    // Its words are the only picture of this width.
    const auto top_of_hint = [this] {
        BlankRasteriser rasteriser;
        ImageCache images(rasteriser);
        const DrawList frame = shell.draw(images, 1280, 720);
        const int width =
            rasteriser.measure("Practice. Press any button to fly on.", {.height = 18});
        const auto hint =
            std::ranges::find(frame, width, [](const Stamp& stamp) { return stamp.target.width; });
        return hint == frame.end() ? -1 : hint->target.y;
    };
    const int before = top_of_hint();
    notices.tell("One");
    notices.tell("Two");

    EXPECT_EQ(top_of_hint(), before + 88);
}

TEST_F(Playing, OutsidePracticeThereIsNoRewindAndNoInspector) {
    start();
    tap("F3");
    hold("Backspace");
    wait(1);

    EXPECT_EQ(world().tick(), seconds(1));
    EXPECT_THAT(words(), testing::Not(HasSubstr("MESSAGES")));
}

TEST_F(Playing, TheInspectorStopsAtACollisionAndStepsEitherWay) {
    start(true);
    tap("F3");
    tap("F8");
    tap("Space");
    wait(2);
    const Ticks hit = world().tick();
    EXPECT_EQ(world().score(), 100);
    EXPECT_THAT(words(),
                testing::AllOf(HasSubstr("THEY COLLIDE"), HasSubstr("CollisionEnemyLaser")));

    tap("F6");
    wait(0.01);
    EXPECT_EQ(world().tick(), hit - 1);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("A is wholly above B"), HasSubstr("FALSE")));

    tap("F7");
    wait(1);
    EXPECT_EQ(world().tick(), hit);
    EXPECT_THAT(words(), HasSubstr("THEY COLLIDE"));
}

TEST_F(Playing, TheTickAtWhichTheInspectorStopsIsDrawn) {
    start(true);
    tap("F3");
    tap("F8");
    tap("Space");

    Ticks last_drawn = 0;
    for (int frame = 0; frame < 180; ++frame) {
        wait(0.01);
        last_drawn = shell.wants_frame() ? world().tick() : last_drawn;
    }

    EXPECT_EQ(last_drawn, world().tick());
    EXPECT_FALSE(shell.wants_frame());
}

TEST_F(Playing, TheClickThatStartsOrResumesAGameDoesNotMoveTheShip) {
    choose("CLASSIC", Device::mouse);
    choose("START", Device::mouse);
    const Vec2 start = ship();
    wait(1);
    EXPECT_NEAR(length(ship() - start), 0, 1);

    point_at(pause_button(context()).centre());
    tap("left", Device::mouse);
    choose("RESUME", Device::mouse);
    wait(1);
    EXPECT_NEAR(length(ship() - start), 0, 1);
}

TEST_F(Playing, AClickThatPicksInTheInspectorDoesNotFire) {
    start(true);
    tap("F3");
    point_at({200, 200});

    hold("left", Device::mouse);
    wait(0.1);

    EXPECT_GT(world().tick(), 0);
    EXPECT_EQ(world().count<Laser>(), 0);
}

TEST_F(Playing, APadAloneWorksTheInspectorAndLeavesIt) {
    start(true);
    tap("start", Device::pad);
    choose("INSPECTOR", Device::pad);
    const Ticks opened = world().tick();

    tap("righttrigger", Device::pad);
    wait(1);
    EXPECT_EQ(world().tick(), opened + 1);
    EXPECT_THAT(words(), testing::Not(HasSubstr("F7")));

    tap("y", Device::pad);
    wait(1);
    EXPECT_GT(world().tick(), opened + 100);
}

}  // namespace
}  // namespace starsweep
