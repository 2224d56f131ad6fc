#include <map>

#include <gmock/gmock.h>

#include "starsweep/core/random.hpp"

#include "support/desktop/virtual_joystick.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

class PadSeats : public testing::Test, public PadRig {
protected:
    using Players = std::map<int, std::size_t>;

    void plug(int pad) {
        pads.try_emplace(pad, known_pad(static_cast<Uint16>(pad)));
        pump();
    }

    void unplug(int pad) {
        pads.erase(pad);
        pump();
    }

    // Found as a player would find it, with a button that does nothing.
    Players players() {
        Players found;
        for (const auto& [number, pad] : pads) {
            presses.clear();
            press(pad, SDL_CONTROLLER_BUTTON_LEFTSTICK);
            found[number] = presses.at(0).pad;
        }
        return found;
    }

    static std::size_t count(const Players& seats, std::size_t player) {
        return static_cast<std::size_t>(
            std::ranges::count(seats, player, &Players::value_type::second));
    }

    static int moves_between(const Players& before, const Players& after) {
        int moves = 0;
        for (const auto& [pad, player] : after) {
            moves += before.contains(pad) && before.at(pad) != player ? 1 : 0;
        }
        return moves;
    }

    std::map<int, VirtualJoystick> pads;
};

TEST_F(PadSeats, ASpareTakesOverAndTheLostPadGetsItsPlayerAgain) {
    for (const int pad : {1, 2, 3}) {
        plug(pad);
    }
    context().open<PlayScreen>(Session(classic_options()), PlayOptions{});

    unplug(2);
    EXPECT_EQ(screen(), "Paused");
    EXPECT_EQ(players(), (Players{{1, 0}, {3, 1}}));

    plug(2);
    EXPECT_EQ(players(), (Players{{1, 0}, {2, 1}, {3, 1}}));

    unplug(1);
    EXPECT_EQ(players(), (Players{{2, 0}, {3, 1}}));  // the third was used last, and so stays
}

TEST_F(PadSeats, AnIdleSpareNeitherSteersNorPausesAsItGoes) {
    for (const int pad : {1, 2, 3}) {
        plug(pad);
    }
    context().open<PlayScreen>(Session(classic_options()), PlayOptions{});
    set_axis(pads.at(1), SDL_CONTROLLER_AXIS_LEFTX, 32767);
    set_button(pads.at(1), SDL_CONTROLLER_BUTTON_A, true);

    set_axis(pads.at(3), SDL_CONTROLLER_AXIS_LEFTX, -2000);
    EXPECT_EQ(input()[0].steering.stick, (Vec2{1, 0}));

    unplug(3);
    EXPECT_EQ(screen(), "Classic");
    EXPECT_TRUE(context().input.held(Action::fire));
}

TEST_F(PadSeats, APadThatChangesHandsLeavesNothingHeld) {
    for (const int pad : {1, 2, 3}) {
        plug(pad);
    }
    set_button(pads.at(3), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    set_axis(pads.at(3), SDL_CONTROLLER_AXIS_LEFTX, 32767);
    press(pads.at(1), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    ASSERT_TRUE(context().input.held(Action::focus));

    unplug(2);

    EXPECT_FALSE(context().input.held(Action::focus));
    EXPECT_EQ(input()[0].steering.stick, Steering{}.stick);
}

TEST_F(PadSeats, AreRightInEveryOrderOfComingAndGoing) {
    Random random(7);
    Players before;
    Players last_seat;

    for (int turn = 0; turn < 1500 && !HasFailure(); ++turn) {
        SCOPED_TRACE(turn);
        context().seat(static_cast<std::size_t>(random.whole(1, 2)));

        const auto pad = static_cast<int>(random.whole(1, turn < 750 ? 3 : 6));
        const bool leaving = pads.contains(pad);
        if (leaving) {
            set_button(pads.at(pad), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
            last_seat[pad] = before.at(pad);
        }
        leaving ? unplug(pad) : plug(pad);
        const Players after = players();

        for (std::size_t player = 0; player < max_players; ++player) {
            EXPECT_TRUE(after.size() < max_players || count(after, player) > 0);
            EXPECT_EQ(context().pads_plugged[player], count(after, player) > 0);
        }

        const bool needed = leaving && count(before, before.at(pad)) == 1 && after.size() > 1;
        EXPECT_EQ(moves_between(before, after), needed ? 1 : 0);
        EXPECT_FALSE(context().input.held(Action::focus));

        // It comes back to its player, unless only the other one has no pad.
        if (!leaving && last_seat.contains(pad)) {
            const std::size_t old = last_seat.at(pad);
            const bool other_in_need = count(before, old) > 0 && count(before, 1 - old) == 0;
            EXPECT_EQ(after.at(pad), other_in_need ? 1 - old : old);
        }
        before = after;
    }
}

TEST_F(PadSeats, AreFilledWhenSeveralPadsComeAndGoInOneFrame) {
    plug(1);
    for (const int pad : {2, 3, 4}) {
        pads.try_emplace(pad, known_pad(9));
    }
    pads.erase(1);
    pads.erase(3);

    const Players seats = players();
    EXPECT_NE(seats.at(2), seats.at(4));
}

TEST(PlayStationPads, AreAskedToRumbleOverBluetooth) {
    const std::array hints{SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE,
                           SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE};
    for (const char* hint : hints) {
        SDL_SetHint(hint, "0");
    }

    const Devices devices;

    for (const char* hint : hints) {
        EXPECT_STREQ(SDL_GetHint(hint), "1");
    }
}

}  // namespace
}  // namespace starsweep
