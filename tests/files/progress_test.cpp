// progress.toml has the same protection as the scores.
#include "starsweep/files/profile/progress.hpp"

#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "starsweep/files/profile/profile.hpp"
#include "starsweep/game/rules/run_stats.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/start.hpp"

#include "support/folders.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class SavedProgress : public testing::Test {
protected:
    SavedProgress() {
        wanted.reach({4, 2});
        wanted.earn(1, Difficulty::hard, Rank::s);
        wanted.save({Difficulty::hard,
                     2,
                     {all_ships()[0], all_ships()[1]},
                     {{4, 1}, {Kit{5, 4, 0}, Kit{1, 2, 5}}, 5'000'000'000, {9, 8, 7, 6, 5}, 2}});
        open().progress.change([this](Progress& progress) { progress = wanted; });
        whole = contents_of(folder / "progress.toml");
    }

    Profile open() {
        return {folder.path(), test_buttons(),
                [this](const std::string& text) { said += text + "\n"; }};
    }

    static void reach(Profile& profile, Place place) {
        profile.progress.change([place](Progress& progress) { progress.reach(place); });
    }

    Scratch folder;
    std::string said;
    Progress wanted;
    std::string whole;
};

TEST_F(SavedProgress, ComesBackWhole) {
    EXPECT_TRUE(open().progress.get() == wanted);
    EXPECT_EQ(said, "");
}

TEST(SavedRuns, AreReplacedOnlyByWhatHasOvertakenThem) {
    const auto run = [](std::uint64_t number, int stage, std::int64_t score, std::size_t ship = 0) {
        return SavedRun{.ships = {all_ships()[ship]},
                        .start = {.place = {stage}, .score = score, .run = number}};
    };
    const auto replaces = [&](const SavedRun& later, std::uint64_t follows) {
        Progress progress{.runs = {run(1, 3, 500)}};
        progress.save(later, follows);
        return progress.runs.size() == 1;
    };

    EXPECT_TRUE(replaces(run(1, 4, 900), 1)) << "the same run, a stage on";
    EXPECT_TRUE(replaces(run(2, 3, 0), 1)) << "its continue";
    EXPECT_TRUE(replaces(run(2, 3, 500), 2)) << "another that has done as well";
    EXPECT_FALSE(replaces(run(1, 2, 900), 1)) << "the same run, taken up from further back";
    EXPECT_FALSE(replaces(run(2, 2, 900), 2)) << "not so far";
    EXPECT_FALSE(replaces(run(2, 4, 400), 2)) << "fewer points";
    EXPECT_FALSE(replaces(run(2, 4, 900, 1), 2)) << "another ship";
}

TEST_F(SavedProgress, CutShortAnywhereItIsReportedAndKept) {
    for (std::size_t length = 0; length + 2 < whole.size(); length += 7) {
        said.clear();
        folder.write("progress.toml", whole.substr(0, length));
        Profile profile = open();
        reach(profile, {5});

        ASSERT_THAT(said, HasSubstr("progress.toml")) << length;
        ASSERT_EQ(contents_of(folder / "progress.toml.damaged-1"), whole.substr(0, length));
        std::filesystem::remove(folder / "progress.toml.damaged-1");
    }
}

TEST_F(SavedProgress, OneBadValueIsNamedAndTheRestKept) {
    folder.write("progress.toml", whole.replace(whole.find("power = 4"), 9, "power = 9"));
    const Progress read = open().progress.get();
    EXPECT_THAT(said, testing::ContainsRegex("progress.toml:10:.*power.*from 1 to 5"));
    EXPECT_EQ(read.reached, wanted.reached);
    EXPECT_EQ(read.ranks, wanted.ranks);
}

TEST_F(SavedProgress, FromANewerVersionIsNeverOverwritten) {
    folder.write("progress.toml", "version = 3\n");
    Profile profile = open();
    reach(profile, {5});
    EXPECT_EQ(contents_of(folder / "progress.toml"), "version = 3\n");
}

TEST_F(SavedProgress, TwoCopiesOfTheGameNeverUndoEachOther) {
    Profile one = open();
    Profile other = open();
    reach(one, {6, 1});
    reach(other, {5, 3});
    other.progress.change([](Progress& progress) { progress.earn(1, Difficulty::hard, Rank::c); });

    wanted.reached = {6, 1};
    EXPECT_TRUE(open().progress.get() == wanted);
}

}  // namespace
}  // namespace starsweep
