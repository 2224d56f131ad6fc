#include <gmock/gmock.h>

#include "support/desktop/virtual_joystick.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class JoystickMapping : public testing::Test, public PadRig {
protected:
    void plug(const JoystickModel& model = {}) {
        stick.emplace(model);
        pump();
    }

    void push(std::initializer_list<int> buttons) {
        for (const int button : buttons) {
            press(*stick, button);
        }
    }

    void flick(std::initializer_list<Uint8> directions) {
        for (const Uint8 direction : directions) {
            set_hat(*stick, direction);
            set_hat(*stick, SDL_HAT_CENTERED);
        }
    }

    void sweep(int axis, std::initializer_list<Sint16> values) {
        for (const Sint16 value : values) {
            set_axis(*stick, axis, value);
        }
    }

    // Opens the screen, and answers every question.
    void answer_with_the_hat() {
        push({7});
        flick({SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT});
        push({0, 1, 2, 3, 4});
    }

    std::string saved() { return contents_of(folder / "joysticks.toml"); }

    std::optional<VirtualJoystick> stick;
};

TEST_F(JoystickMapping, AStickIsAnnouncedAndMappedWithNothingButItself) {
    plug();
    EXPECT_TRUE(notices.says("Arcade Stick is not mapped"));
    EXPECT_FALSE(context().pads_plugged[0]);

    answer_with_the_hat();
    set_button(*stick, 0, true);
    EXPECT_TRUE(context().pads_plugged[0]);

    // The press that saved it chooses nothing in the menu, whatever else happens while it is held.
    flick({SDL_HAT_DOWN});
    set_button(*stick, 0, false);
    EXPECT_EQ(screen(), "Title");

    push({0});
    EXPECT_EQ(screen(), "Classic");
}

TEST_F(JoystickMapping, LastsThroughAReplugAndARestart) {
    plug({.name = "Stick, \"\xff\" a:b5"});
    answer_with_the_hat();
    push({0});
    stick.reset();
    pump();
    EXPECT_FALSE(context().pads_plugged[0]);

    plug({.name = "Stick, \"\xff\" a:b5"});
    push({2});
    EXPECT_EQ(presses.at(0).name, "start");
    stick.reset();
    pump();

    PadRig restarted;
    restarted.folder.write("joysticks.toml", saved());
    restarted.profile.joysticks.reload();
    const VirtualJoystick at_launch({.name = "Stick, \"\xff\" a:b5"});
    restarted.press(at_launch, 1);
    EXPECT_EQ(restarted.presses.at(0).name, "b");
    EXPECT_FALSE(restarted.notices.says("not mapped"));
}

TEST_F(JoystickMapping, NeverInterruptsPlay) {
    context().open<PlayScreen>(Session(classic_options()), PlayOptions{});
    plug();
    push({0});
    EXPECT_EQ(screen(), "Classic");

    tap("Escape");
    push({0});
    EXPECT_EQ(screen(), "Joystick");
}

TEST_F(JoystickMapping, AxesStayAnalogueThoughInvertedOrDriftingAndTriggersAreButtons) {
    plug({.hats = 0, .rests = {5000, 0, -32768, 32767}});
    push({7});
    sweep(0, {9000, 3000, 5000});
    sweep(1, {32767, 20000, 32767, 0, -32768, 0});
    sweep(0, {-32768, 5000, 32767, 5000});
    sweep(2, {-20000, 0, 32767, 0, -32768});
    sweep(3, {20000, 0, -32768, 0, 32767});
    push({0, 1, 2});
    sweep(2, {32767, -32768});

    EXPECT_THAT(saved(), HasSubstr("up = \"axis 1 +\"\ndown = \"axis 1 -\"\n"
                                   "left = \"axis 0 -\"\nright = \"axis 0 +\"\n"
                                   "a = \"trigger 2 +\"\nb = \"trigger 3 -\"\n"));

    context().open<PlayScreen>(Session(classic_options()), PlayOptions{});
    sweep(0, {0});
    sweep(1, {19169});
    EXPECT_EQ(input()[0].steering.stick, (Vec2{0, -0.5F}));

    EXPECT_FALSE(context().input.held(Action::bomb));
    sweep(3, {-32768});
    EXPECT_TRUE(context().input.held(Action::bomb));
}

TEST_F(JoystickMapping, AStickThatIsHeldAsTheScreenOpensIsNotTakenForATrigger) {
    plug({.hats = 0, .rests = {0, 0}});
    sweep(1, {-32768});
    push({7});
    sweep(1, {0, -32768, 0, 32767, 0});

    EXPECT_THAT(words(), testing::AllOf(HasSubstr("AXIS 1 -"), HasSubstr("AXIS 1 +")));
}

TEST_F(JoystickMapping, ButtonsCanBeDirectionsAndFireSkipsWhatThereIsNoButtonFor) {
    plug({.buttons = 5, .hats = 0});
    push({0});
    push({0, 1, 2, 3, 4});
    push({4, 4, 4, 4});
    push({4});

    EXPECT_THAT(saved(), testing::EndsWith("right = \"button 3\"\na = \"button 4\"\n"));
    set_button(*stick, 2, true);
    EXPECT_EQ(input()[0].steering.stick, (Vec2{-1, 0}));
}

TEST_F(JoystickMapping, AControlGivenTwiceIsRefusedAndASlipIntoACornerIgnored) {
    plug();
    push({7});
    set_hat(*stick, SDL_HAT_UP);
    set_hat(*stick, SDL_HAT_LEFTUP);
    flick({SDL_HAT_LEFT, SDL_HAT_UP});

    EXPECT_THAT(words(), HasSubstr("That is already Up"));
    EXPECT_THAT(words(), HasSubstr("Push the stick down"));
}

TEST_F(JoystickMapping, TheKeyboardSkipsAnythingButFire) {
    plug();
    push({7});
    for (int step = 0; step < 6; ++step) {
        choose("SKIP");
    }
    EXPECT_THAT(words(), HasSubstr("Choose a button for Fire"));
}

TEST_F(JoystickMapping, ItCanStartAgainAndGoOnToMoreButtons) {
    plug();
    answer_with_the_hat();
    flick({SDL_HAT_RIGHT, SDL_HAT_RIGHT});
    push({0});
    EXPECT_THAT(words(), HasSubstr("Push the stick up"));

    flick({SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT});
    push({1, 1, 1, 1, 1});
    flick({SDL_HAT_RIGHT});
    push({1});
    push({1, 1, 1, 1, 5, 1, 1, 1, 1, 1});
    push({1});
    EXPECT_THAT(saved(), testing::EndsWith("a = \"button 1\"\nx = \"button 5\"\n"));
}

TEST_F(JoystickMapping, CancellingWaitingOrUnpluggingSavesNothing) {
    const std::vector<std::function<void()>> ways_out{
        [this] { tap("Escape"); },
        [this] { choose("CANCEL", Device::mouse); },
        [this] {
            flick({SDL_HAT_LEFT});
            push({0});
        },
        [this] { wait(21); },
        [this] { stick.reset(); },
    };

    plug();
    for (const auto& way_out : ways_out) {
        answer_with_the_hat();
        wait(5);
        ASSERT_EQ(screen(), "Joystick");

        way_out();
        pump();
        EXPECT_EQ(screen(), "Title");
        EXPECT_TRUE(profile.joysticks.get().empty());
    }
}

TEST_F(JoystickMapping, AnotherJoystickGivesNoAnswers) {
    plug();
    push({7});
    {
        const VirtualJoystick other({.product = 2});
        press(other, 0);
    }
    pump();
    EXPECT_THAT(words(), HasSubstr("Push the stick up"));
}

TEST_F(JoystickMapping, AKnownPadIsMappedAfreshFromControlsAndCanBePutBack) {
    plug(known_pad(1));
    EXPECT_FALSE(notices.says("not mapped"));
    choose("OPTIONS");
    choose("CONTROLS");
    push(
        {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A});
    ASSERT_EQ(screen(), "Joystick");

    // A and B change places, and neither does its old job on the way.
    push({11, 12, 13, 14, 1, 0, 1, 1, 1});
    push({1});
    EXPECT_EQ(screen(), "Controls");

    presses.clear();
    push({1});
    ASSERT_EQ(presses.size(), 1U);
    EXPECT_EQ(presses[0].name, "a");

    choose("FORGET");
    push({1});
    EXPECT_EQ(screen(), "Options");
    EXPECT_TRUE(context().pads_plugged[0]);
}

TEST_F(JoystickMapping, AStickWhoseMapIsForgottenGivesUpItsSeat) {
    plug();
    answer_with_the_hat();
    push({0});
    ASSERT_TRUE(context().pads_plugged[0]);

    profile.joysticks.change([](JoystickMaps& all) { all.clear(); });
    pump();
    EXPECT_FALSE(context().pads_plugged[0]);
}

TEST_F(JoystickMapping, ASensorOrAPedalIsLeftAlone) {
    plug({.buttons = 0, .hats = 0, .rests = {0, 0, 20000}});
    sweep(0, {32767, -32768});
    plug({.product = 2, .buttons = 2, .hats = 0});
    push({0});

    EXPECT_FALSE(notices.says("not mapped"));
    EXPECT_EQ(screen(), "Title");
}

TEST_F(JoystickMapping, ASwitchThatIsAlwaysOnNeitherOpensTheScreenNorBlocksIt) {
    stick.emplace(JoystickModel{});
    set_button(*stick, 5, true);
    EXPECT_EQ(screen(), "Title");

    answer_with_the_hat();
    push({0});
    EXPECT_THAT(saved(), HasSubstr("up = \"hat 0 up\""));
}

}  // namespace
}  // namespace starsweep
