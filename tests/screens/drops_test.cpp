#include <gmock/gmock.h>

#include "starsweep/files/profile/importing.hpp"
#include "starsweep/files/stage_file.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;

struct Drops : ::testing::Test, Rig {
    void drop(const fs::path& path) { shell.handle(DropEvent{path}); }

    std::vector<std::int64_t> points() const {
        std::vector<std::int64_t> all;
        for (const Score& score : profile.scores.get().all()) {
            all.push_back(score.points);
        }
        return all;
    }

    Scratch elsewhere;
    const std::string other_scores =
        "version = 1\nscores = [{ score = 900, name = 'Ann', mode = 'classic', pure = true }]\n";
};

TEST_F(Drops, ScoresJoinOurOwnOnceHoweverOftenTheyAreDropped) {
    lose_with_200_points();

    drop(elsewhere.write("scores.toml", other_scores));
    drop(elsewhere.write("Scores (1).TOML", other_scores));

    EXPECT_THAT(points(), ElementsAre(900, 200));
    EXPECT_EQ(Rig(folder.path()).profile.scores.get(), profile.scores.get());
}

TEST_F(Drops, ProgressOnlyEverGoesForward) {
    profile.progress.change([](Progress& ours) {
        ours.reach({4});
        ours.earn(1, Difficulty::normal, Rank::s);
    });

    drop(elsewhere.write("progress.toml", R"(reached = { stage = 2 }
        ranks = [{ stage = 1, difficulty = "normal", rank = "C" },
                 { stage = 2, difficulty = "hard", rank = "A" }]
        runs = [])"));

    const Progress& merged = profile.progress.get();
    EXPECT_EQ(merged.reached.stage, 4);
    EXPECT_EQ(merged.ranks.at({1, Difficulty::normal}), Rank::s);
    EXPECT_EQ(merged.ranks.at({2, Difficulty::hard}), Rank::a);
}

TEST_F(Drops, SettingsTakeThePlaceOfOursWhichAreKept) {
    context().set(&Settings::music_volume, 15);
    const std::string ours = contents_of(folder / "settings.toml");

    drop(source_folder / "tests/released/0.1.0/settings.toml");

    EXPECT_NE(context().settings().music_volume, 15);
    EXPECT_EQ(contents_of(folder / "settings.toml.replaced-1"), ours);
}

TEST_F(Drops, AWholeDataFolderBringsItsScoresReplaysAndLeftRuns) {
    {
        Rig other(elsewhere.path());
        other.lose_with_200_points();
        other.context().open<PlayScreen>(Session(campaign_options()), PlayOptions{});
        other.wait(1);
        other.shell.close();
    }

    drop(elsewhere.path());

    EXPECT_THAT(points(), ElementsAre(200));
    EXPECT_EQ(profile.replays->list().size(), 2U);
    EXPECT_TRUE(notices.says("1 left run, 2 replays"));
    choose("RESUME");
}

TEST_F(Drops, OurOwnDataFolderChangesNothing) {
    lose_with_200_points();
    fs::create_directory(folder / "stages");
    fs::copy_file(source_folder / "assets/stages/2-belt.toml", folder / "stages/mine.toml");
    const auto before = files_in(folder.path(), "");

    drop(folder.path());

    EXPECT_EQ(files_in(folder.path(), ""), before);
    EXPECT_THAT(points(), ElementsAre(200));
}

TEST_F(Drops, AStageBringsThePicturesThatItUsesAndNoOthers) {
    elsewhere.write("Ship.svg", "<svg width='40' height='40'><path d='M0,0 40,0 20,40Z'/></svg>");
    elsewhere.write("holiday.svg", "<svg/>");

    drop(elsewhere.write("raid.toml", R"(name = "Raid"
        [enemy.mine]
        health = 10
        size = 40
        image = "ship.svg"
        [[wave]]
        kind = "mine"
        path = "straight")"));

    const fs::path home = folder / "stages/raid";
    ASSERT_TRUE(notices.says("1 stage"));
    EXPECT_THAT(files_in(home, ""), ElementsAre(home / "raid.toml", home / "ship.svg"));
    EXPECT_EQ(load_stage(home / "raid.toml", Difficulty::normal)->name, "Raid");
}

TEST_F(Drops, WhatIsUnsoundIsNamedAndLeftAloneAndTheRestIsTaken) {
    context().set(&Settings::music_volume, 15);
    elsewhere.write("settings.toml", "music_volume = = 3");
    elsewhere.write("progress.toml", "version = 99");
    elsewhere.write("scores.toml", other_scores);

    drop(elsewhere.path());

    EXPECT_TRUE(notices.says("settings.toml:1:"));
    EXPECT_TRUE(notices.says("progress.toml"));
    EXPECT_EQ(context().settings().music_volume, 15);
    EXPECT_THAT(points(), ElementsAre(900));
    EXPECT_EQ(files_in(elsewhere.path(), "").size(), 3U);
}

TEST_F(Drops, AnotherProgramsTomlIsNotTakenForAStageAndAnEmptyFolderIsSaidToBe) {
    drop(elsewhere.path());
    EXPECT_TRUE(notices.says("it holds no saved data, replay or stage"));

    drop(elsewhere.write("Cargo.toml", "[package]\nname = 'x'\n"));
    EXPECT_TRUE(notices.says("Cargo.toml:"));
    EXPECT_FALSE(fs::exists(folder / "stages"));
}

TEST_F(Drops, AFolderPastTheLimitIsRefusedWhole) {
    elsewhere.write("scores.toml", other_scores);
    for (std::size_t count = 0; count < most_files_imported; ++count) {
        elsewhere.write(std::to_string(count), "");
    }

    drop(elsewhere.path());

    EXPECT_TRUE(notices.says("more than the limit of 10000 files"));
    EXPECT_TRUE(points().empty());
}

}  // namespace
}  // namespace starsweep
