// Each press acts on the screen that it was meant for, and on no other.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

class Presses : public testing::Test, public Rig {
protected:
    void begin(const GameOptions& options = campaign_options()) {
        context().open<PlayScreen>(Session(options), PlayOptions{});
        wait(0.1);
    }

    // A key as a keyboard sends it: the press, and then its letter.
    void type(const std::string& key, const std::string& letter) {
        hold(key);
        shell.handle(TextEvent{letter});
        let_go(key);
    }

    Keys keys_down() { return world().state().input[0].keys; }
    std::string signature() { return profile.scores.get().all().at(0).name; }
};

TEST_F(Presses, NoButtonThatIsHeldFromThePauseMenuReachesTheShipButFocus) {
    begin();
    const ButtonNames buttons = test_buttons();
    for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
        for (const std::string& button : buttons[static_cast<std::size_t>(device)]) {
            shell.handle(AwayEvent{});
            hold(button, device);
            if (screen() == "Paused") {
                tap("Escape");
            }
            wait(0.1);

            Keys expected;
            expected.set(Key::focus, button == "Left Shift" || button == "B" ||
                                         button == "middle" || button == "rightshoulder");
            EXPECT_TRUE(keys_down() == expected) << button;
            let_go(button, device);
        }
    }
    EXPECT_EQ(world().first<Hero>()->weapon().bombs, 3);
}

TEST_F(Presses, AMouseThatWasMovedInAMenuAndLeftThereDoesNotTakeTheShip) {
    begin();
    const Vec2 start = world().first<Hero>()->centre();

    tap("Escape");
    shell.handle(PointerEvent{{800, 20}});
    tap("Escape");
    wait(1);

    EXPECT_EQ(screen(), "Campaign");
    EXPECT_EQ(world().first<Hero>()->centre(), start);
}

TEST_F(Presses, FireThatIsStillBeingTappedDoesNotWorkThePauseMenu) {
    begin();
    tap("a", Device::pad);
    shell.handle(AwayEvent{});
    for (int taps = 0; taps < 5; ++taps) {
        wait(0.15);
        tap("a", Device::pad);
        EXPECT_EQ(screen(), "Paused");
    }

    wait(0.5);
    tap("a", Device::pad);
    EXPECT_EQ(screen(), "Campaign");
}

TEST_F(Presses, FireThatIsHeldThroughAPauseGoesOnFiring) {
    begin();
    hold("Space");
    tap("Escape");
    tap("Escape");
    wait(0.1);

    EXPECT_TRUE(keys_down().has(Key::fire));
}

TEST_F(Presses, ThatStartsAnArcadeGameAgainDoesNotAlsoJump) {
    begin(options_for(kind_named("runner", all_modes()), 1));
    wait(30);
    hold("Space");
    wait(0.1);

    EXPECT_FALSE(world().over());
    EXPECT_TRUE(keys_down() == Keys());
}

TEST_F(Presses, ADoubleClickChoosesOnce) {
    choose("CLASSIC", Device::mouse);
    choose("START", Device::mouse);
    hold("left", Device::mouse);
    wait(0.5);
    EXPECT_TRUE(keys_down() == Keys());

    hold("left", Device::mouse);
    wait(0.1);
    EXPECT_TRUE(keys_down().has(Key::fire));
}

TEST_F(Presses, FireConfirmsInMenusWhateverItIsBoundTo) {
    tap("Z");
    EXPECT_EQ(screen(), "Campaign");
    tap("Escape");

    profile.settings.change([](Settings& all) { all.bindings.bind({0, Action::fire, 0}, "Q"); });
    tap("Space");
    EXPECT_EQ(screen(), "Title");
    tap("Q");
    EXPECT_EQ(screen(), "Campaign");
}

TEST_F(Presses, FireOnTheResultsConfirmsAndTypesNothing) {
    lose_with_200_points();
    tap("Down");
    type("Z", "z");
    EXPECT_EQ(screen(), "Your name");
    type("Z", "z");
    type("Space", " ");
    type("A", "a");
    tap("Return");
    EXPECT_EQ(signature(), "z a");

    type("Z", "z");
    EXPECT_EQ(world().tick(), 0);
}

TEST_F(Presses, ANameMayBeginWithTheCapitalOfTheFireKey) {
    lose_with_200_points();
    hold("Left Shift");
    type("Z", "Z");
    let_go("Left Shift");
    type("N", "n");
    tap("Return");

    EXPECT_EQ(signature(), "Zn");
}

TEST_F(Presses, AKeyThatIsStillHeldFromTheGameTypesNoNameAsItRepeats) {
    begin(classic_options());
    hold("Z");
    while (screen() != "Results") {
        wait(1);
    }
    wait(1);
    shell.handle(TextEvent{"z"});

    EXPECT_EQ(screen(), "Results");
}

TEST_F(Presses, HeldBackspaceGoesOnDeleting) {
    lose_with_200_points();
    shell.handle(TextEvent{"abcd"});
    hold("Backspace");
    shell.handle(RepeatEvent{"Backspace"});
    shell.handle(RepeatEvent{"Backspace"});
    tap("Return");

    EXPECT_EQ(signature(), "a");
}

TEST_F(Presses, ADroppedReplayIsShownOverTheGameWhichWaits) {
    const auto file = folder.write(
        "friend.replay", encode_replay(played(classic_options(), fidget(1), 99).replay()));
    begin();

    shell.handle(DropEvent{folder.write("notes.txt", "hello")});
    EXPECT_TRUE(notices.says("notes.txt: this is not a Starsweep replay"));
    shell.handle(DropEvent{file});
    shell.handle(DropEvent{file});
    EXPECT_EQ(screen(), "Replay");

    tap("Escape");
    EXPECT_EQ(screen(), "Paused");
}

}  // namespace
}  // namespace starsweep
