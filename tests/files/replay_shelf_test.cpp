// The shelf throws away only what it wrote itself, oldest first.

#include "starsweep/files/profile/replay_shelf.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/files/replay_file.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

class TheShelf : public testing::Test {
protected:
    static std::string id(int number) { return fmt::format("2027-01-02-{:06}-abcd", number); }

    void play(int number) {
        shelf.save(id(number), replay);
        shelf.tidy([](const std::string& game) { return game == id(1); });
    }

    std::vector<std::string> ids() const {
        std::vector<std::string> all;
        for (const ShelvedReplay& shelved : shelf.list()) {
            all.push_back(shelved.id);
        }
        return all;
    }

    Scratch folder;
    ReplayShelf shelf{disk_storage(folder.path()),
                      [](const std::string& complaint) { ADD_FAILURE() << complaint; }};
    Replay replay = played(classic_options(), fidget(1), 50).replay();
};

TEST_F(TheShelf, KeepsTheLatestFiftyAndAllThatAreMarkedWantedChangedOrRenamed) {
    for (int number = 0; number < 6; ++number) {
        play(number);
    }
    shelf.mark(shelf.list().back(), true);
    folder.write("replays/" + id(2) + ".replay",
                 encode_replay(played(classic_options(), fidget(2), 9).replay()));
    std::filesystem::rename(folder / "replays" / (id(3) + ".replay"),
                            folder / "replays/1999 best.replay");

    for (int number = 6; number < 56; ++number) {
        play(number);
    }

    std::vector<std::string> old = ids();
    old.erase(old.begin(), old.begin() + 50);
    EXPECT_THAT(old, testing::ElementsAre(id(2), id(1), id(0), "1999 best"));
    EXPECT_EQ(shelf.peek(shelf.list()[0]).result, replay.result);
}

TEST_F(TheShelf, GoesByTheOrderOfPlayWhenTheClockRunsBackward) {
    for (int number = 160; number > 100; --number) {
        play(number);
    }

    EXPECT_EQ(ids().size(), 50U);
    EXPECT_EQ(ids().front(), id(101));
    EXPECT_EQ(ids().back(), id(150));
}

TEST_F(TheShelf, NeverTouchesWhatWasCopiedInHoweverItIsNamed) {
    for (int number = 100; number < 300; ++number) {
        folder.write("replays/" + id(number) + ".replay", encode_replay(replay));
    }

    for (int number = 1000; number < 1055; ++number) {
        play(number);
    }

    EXPECT_EQ(ids().size(), 250U);
    EXPECT_EQ(ids().back(), id(100));
}

TEST_F(TheShelf, AGameThatGoesOnReplacesItsReplayAndKeepsItsMark) {
    play(7);
    shelf.mark(shelf.list().at(0), true);
    replay = played(classic_options(), fidget(1), 90).replay();
    play(7);

    ASSERT_EQ(shelf.list().size(), 1U);
    EXPECT_TRUE(shelf.list()[0].marked);
    EXPECT_EQ(shelf.peek(shelf.list()[0]).result.ticks, 90);
}

}  // namespace
}  // namespace starsweep
