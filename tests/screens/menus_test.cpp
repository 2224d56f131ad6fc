#include <gmock/gmock.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/screens/menus/scores_screen.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class WithOneDevice : public testing::TestWithParam<Device>, public Rig {
protected:
    void pick(const std::string& label) { choose(label, GetParam()); }
};

TEST_P(WithOneDevice, EveryPageOpensAndCloses) {
    for (const std::string page : {"CAMPAIGN", "ENDLESS", "CLASSIC", "ARCADE", "PRACTICE",
                                   "REPLAYS", "SCORES", "OPTIONS", "HOW TO PLAY", "CREDITS"}) {
        pick(page);
        EXPECT_THAT(screen(), testing::StrCaseEq(page));
        pick("BACK");
    }
    pick("QUIT");
    EXPECT_TRUE(shell.closed());
}

TEST_P(WithOneDevice, AnOptionIsChangedAndSaved) {
    pick("OPTIONS");
    pick("Shake");
    EXPECT_THAT(contents_of(folder / "settings.toml"), HasSubstr("shake = false"));
}

TEST_P(WithOneDevice, AScoreIsSignedAndItsReplayWatchedAndTakenOver) {
    lose_with_200_points();
    for (const std::string label :
         {"ENTER NAME", "CLEAR", "Z", "9", "DONE", "WATCH REPLAY", "FASTER"}) {
        pick(label);
    }
    wait(2);
    pick("TAKE OVER");

    wait(1);
    EXPECT_TRUE(game().session().practice());
    EXPECT_EQ(world().tick(), seconds(4));
    ASSERT_EQ(profile.scores.get().all().size(), 1U);
    EXPECT_EQ(profile.scores.get().all()[0].name, "Z9");
}

TEST_P(WithOneDevice, ThePromptsAreForThatDevice) {
    pick("OPTIONS");
    const std::array back{"\nESC\n", "\nRIGHT CLICK\n", "\nB\n"};
    EXPECT_THAT(words(), HasSubstr(back.at(static_cast<std::size_t>(GetParam()))));
}

TEST_P(WithOneDevice, OneBindingCanBeCleared) {
    for (const char* label : {"OPTIONS", "CONTROLS", "CLEAR ONE", "SPACE", "Z"}) {
        choose(label, GetParam());
    }

    EXPECT_EQ(context().settings().bindings.at({0, Action::fire, 0}), "");
    EXPECT_EQ(context().settings().bindings.at({0, Action::fire, 1}), "Z");
}

INSTANTIATE_TEST_SUITE_P(Menus, WithOneDevice,
                         testing::Values(Device::keyboard, Device::mouse, Device::pad));

class Menus : public testing::Test, public Rig {};

TEST_F(Menus, TwoActionsOnOneKeySwapAndTheDefaultsCanBeRestored) {
    choose("OPTIONS");
    choose("CONTROLS");
    choose("SPACE");
    tap("Down");

    EXPECT_EQ(context().settings().bindings.at({0, Action::fire, 0}), "Down");
    EXPECT_EQ(context().settings().bindings.at({0, Action::down, 0}), "Space");

    choose("RESTORE DEFAULTS");
    EXPECT_FALSE(context().settings().bindings == Bindings())
        << "one stray click must lose nothing";
    choose("REALLY RESTORE THEM?");
    EXPECT_TRUE(context().settings().bindings == Bindings());
}

TEST_F(Menus, ScoresOffersOnlyTheTablesThatHoldOne) {
    lose_with_200_points();
    context().open<ScoresScreen>();
    wait(1);

    EXPECT_THAT(words(), testing::AllOf(HasSubstr("1 of 1"), HasSubstr("Classic, pure")));
}

TEST_F(Menus, WaitingForAKeyEndsByItself) {
    choose("OPTIONS");
    choose("CONTROLS");
    choose("SPACE", Device::pad);
    wait(6);
    tap("Q");
    EXPECT_TRUE(context().settings().bindings == Bindings());
}

TEST_F(Menus, AHeldDirectionRepeatsAndASliderFollowsTheMouse) {
    choose("OPTIONS");
    choose("Music");
    hold("Left");
    wait(2);
    let_go("Left");
    EXPECT_EQ(context().settings().music_volume, 0);

    const Rect row = menu().focused().area;
    point_at({row.right - 200, row.centre().y});
    hold("left", Device::mouse);
    point_at({row.right + 50, 0});
    EXPECT_EQ(context().settings().music_volume, 100);
}

TEST_F(Menus, F11AndAltEnterToggleFullscreenAndChooseNothing) {
    tap("F11");
    EXPECT_TRUE(context().settings().fullscreen);

    shell.handle(ButtonEvent{.name = "Return", .alt = true});
    EXPECT_FALSE(context().settings().fullscreen);
    EXPECT_EQ(screen(), "Title");
}

TEST_F(Menus, TheViewerRunsFromAQuarterToSixteenTimesAndSteps) {
    const Driver idle = [](const World&) { return Input{}; };
    context().open<ViewerScreen>(played(classic_options(), idle, seconds(19)).replay());
    shell.update({});
    const World& shown = dynamic_cast<ViewerScreen&>(menu()).playback().world();

    for (int presses = 0; presses < 3; ++presses) {
        tap("-");
    }
    wait(1.01);
    EXPECT_EQ(shown.tick(), 30);

    for (int presses = 0; presses < 9; ++presses) {
        tap("=");
    }
    wait(1);
    EXPECT_EQ(shown.tick(), 30 + seconds(16));

    tap(".");
    wait(1);
    EXPECT_EQ(shown.tick(), 31 + seconds(16));
}

TEST_F(Menus, AReplayThatGoesAstrayNamesTheTickShowsItsResultAndStays) {
    Replay replay = played(classic_options(), fidget(1), seconds(5)).replay();
    replay.checksums[1] ^= 1;
    replay.result.score = 77'700;
    const auto file = folder.write("replays/odd.replay", encode_replay(replay));
    folder.write("replays/broken.replay", "STARSWEEP");

    choose("REPLAYS");
    choose("broken");
    EXPECT_TRUE(notices.says("broken.replay: this replay is cut short"));

    choose("odd");
    dynamic_cast<ViewerScreen&>(menu()).playback().wait_for_index();
    wait(0.1);
    EXPECT_TRUE(notices.says("at tick 240"));
    EXPECT_THAT(words(), HasSubstr("77,700"));
    EXPECT_TRUE(std::filesystem::exists(file));
}

}  // namespace
}  // namespace starsweep
