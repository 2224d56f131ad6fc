#include "starsweep/files/profile/profile.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

const ScoreTable classic{"classic"};

class SavedData : public testing::Test {
protected:
    Profile open() {
        return {folder.path(), test_buttons(),
                [this](const std::string& text) { said += text + "\n"; }};
    }

    static void add(Profile& profile, const Score& score) {
        profile.scores.change([score](Scores& scores) { scores.add(score); });
    }

    Scratch folder;
    std::string said;
};

TEST_F(SavedData, ComesBackWhole) {
    const Score score{
        {"classic", Difficulty::hard, 2, true}, "\"a/../b\\\n🚀ж'", 5'000'000'000, 4, 75, "id"};
    Profile first = open();
    add(first, score);
    first.settings.change([](Settings& settings) {
        settings = {
            .fullscreen = true, .renderer = Renderer::cpu, .game_speed = 50, .name = "\"\\é"};
        settings.bindings.bind({1, Action::fire, 0}, "Space");
    });

    const Profile second = open();
    EXPECT_TRUE(second.scores.get().all() == std::vector{score});
    EXPECT_TRUE(second.settings.get() == first.settings.get());
    EXPECT_EQ(said, "");
}

TEST_F(SavedData, KeepsTenScoresInEachTableWithTheOlderOfEqualsFirst) {
    Scores scores;
    scores.add({.table = {"classic", Difficulty::easy}, .points = 1});
    for (int game = 1; game <= 12; ++game) {
        scores.add({.table = classic, .points = std::min(game, 11), .game = std::to_string(game)});
    }
    scores.add({.table = classic, .points = 11, .game = "12"});

    EXPECT_EQ(scores.all().size(), 11U);
    EXPECT_EQ(scores.in(classic).front().game, "11");
    EXPECT_EQ(scores.in(classic).back().game, "3");
}

TEST_F(SavedData, ThatIsEmptyCutShortOrGarbageIsKeptUnderAnotherName) {
    int number = 0;
    for (const std::string damage :
         {"", "version = 1\nscores = [\n  { score = 5, ", "\x01\xff\xfe garbage"}) {
        for (const std::string name : {"scores.toml", "settings.toml"}) {
            folder.write(name, damage);
        }

        const Profile profile = open();

        const std::string suffix = ".toml.damaged-" + std::to_string(++number);
        EXPECT_TRUE(profile.settings.get() == Settings{});
        EXPECT_THAT(said, HasSubstr("kept as settings" + suffix));
        EXPECT_THAT(said, HasSubstr("kept as scores" + suffix));
        EXPECT_EQ(contents_of(folder / ("scores" + suffix)), damage);
    }
}

TEST_F(SavedData, OneBadSettingIsNamedAndTheOthersKept) {
    const std::string text =
        "shake = false\nmusic_volume = 900\nGame_Speed = 80.0\n[Player1]\nfire = { key = 'q' }\n";
    folder.write("settings.toml", text);

    Profile profile = open();
    const Settings& settings = profile.settings.get();

    EXPECT_THAT(
        said,
        HasSubstr(
            "settings.toml:2:16: \"music_volume\" needs a whole number from 0 to 100, not 900"));
    EXPECT_FALSE(settings.shake);
    EXPECT_EQ(settings.game_speed, 80);
    EXPECT_EQ(settings.music_volume, Settings{}.music_volume);
    EXPECT_EQ(settings.bindings.at({0, Action::fire, 0}), "Q");

    profile.settings.change([](Settings& all) { all.vsync = false; });
    EXPECT_EQ(contents_of(folder / "settings.toml.damaged-1"), text) << "the bad line is not lost";
}

TEST_F(SavedData, OneKeyBoundTwiceByHandIsNamed) {
    folder.write("settings.toml", "[player1]\nfire = { key = 'Q' }\nbomb = { key = 'Q' }\n");
    EXPECT_EQ(open().settings.get().bindings.at({0, Action::bomb, 0}), "X");
    EXPECT_THAT(said, HasSubstr(":3:16: \"Q\" is already bound to fire"));
}

TEST_F(SavedData, OneBadScoreIsNamedAndThoseOfUnknownModesAreKept) {
    folder.write("scores.toml", R"(scores = [{ score = -1, name = "a", mode = "classic" },
                                             { score = 7, name = "b", mode = "Golf" }])");
    Profile profile = open();
    add(profile, {.table = classic, .points = 3});

    EXPECT_THAT(said, HasSubstr("scores.toml:1:21"));
    EXPECT_EQ(open().scores.get().best({"golf"}), 7);
}

TEST_F(SavedData, ThatIsNewerOrOversizedIsNeverOverwritten) {
    for (const std::string& text :
         {std::string("version = 2\nnew = 1"), std::string(saved_file_size_limit + 1, '#')}) {
        const auto file = folder.write("scores.toml", text);
        said.clear();

        Profile profile = open();
        add(profile, {.table = classic, .points = 3});

        EXPECT_EQ(contents_of(file), text);
        EXPECT_EQ(profile.scores.get().best(classic), 3);
        EXPECT_FALSE(profile.scores.all_saved());
        EXPECT_THAT(said,
                    testing::ContainsRegex("Cannot save.*(newer Starsweep|larger than the limit)"));
    }
}

TEST_F(SavedData, ThatCouldNotBeSavedIsSavedWithTheNextChange) {
    const auto file = folder.write("scores.toml", "version = 2");
    Profile profile = open();
    add(profile, {.table = classic, .points = 1});

    std::filesystem::remove(file);
    add(profile, {.table = classic, .points = 2});

    EXPECT_EQ(open().scores.get().all().size(), 2U);
}

TEST_F(SavedData, NeitherOfTwoCopiesUndoesTheOthersSettings) {
    Profile one = open();
    Profile other = open();

    one.settings.change([](Settings& all) { all.bindings.bind({0, Action::fire, 0}, "Q"); });
    other.settings.change([](Settings& all) { all.music_volume = 5; });

    EXPECT_EQ(open().settings.get().bindings.at({0, Action::fire, 0}), "Q");
    EXPECT_EQ(open().settings.get().music_volume, 5);
}

TEST_F(SavedData, AMistypedVersionIsOnlyOneBadValue) {
    folder.write("settings.toml", "version = '1'\nshake = false\nvsync = 3");

    EXPECT_FALSE(open().settings.get().shake);
    EXPECT_THAT(said,
                testing::AllOf(HasSubstr(":1:11: \"version\""), HasSubstr(":3:9: \"vsync\"")));
}

TEST_F(SavedData, AHighScoresReplayOutlivesATypoInTheScores) {
    const Replay replay = played(classic_options(), fidget(1), 1).replay();
    folder.write("scores.toml",
                 "scores = [{ score = 9, name = 'oops, game = '2027-01-01-000001-abcd' }]");

    Profile profile = open();
    for (int game = 0; game < 53; ++game) {
        profile.keep_game({{fmt::format("2027-01-01-{:06}-abcd", game)}, replay});
    }

    EXPECT_EQ(profile.replays->list().size(), 51U);
    EXPECT_EQ(profile.replays->list().back().id, "2027-01-01-000001-abcd");
}

TEST_F(SavedData, KeepsItsCommentsWhenItIsRewritten) {
    const auto file = folder.write(
        "settings.toml",
        "\xef\xbb\xbf# Quiet, for the train\r\nMusic_Volume = 5 # not 0\r\nname = 'a#b'\r\n"
        "[player2]\r\n# Sam's\r\nfire = { key = 'Q' }\r\nnonsense = 1 # an experiment\r\n# The "
        "end");

    for (const int volume : {10, 20}) {
        open().settings.change([volume](Settings& all) { all.music_volume = volume; });
    }

    const std::string text = contents_of(file);
    EXPECT_THAT(text, HasSubstr("\n# Quiet, for the train\nmusic_volume = 20  # not 0\n"));
    EXPECT_THAT(text, HasSubstr("\n# Sam's\nfire = { key = \"Q\""));
    EXPECT_THAT(text, testing::EndsWith("}\n# an experiment\n# The end\n"));
    EXPECT_EQ(std::ranges::count(text, '#'), 6);
}

TEST_F(SavedData, KeepsEveryDaysDailyScores) {
    std::vector<Score> earlier;
    for (int day = 1; day <= 2500; ++day) {
        earlier.push_back({.table = {.mode = "endless", .daily = day}, .points = day});
    }
    Scores scores(earlier);

    scores.add({.table = {.mode = "endless", .daily = 2501}, .points = 1});

    EXPECT_EQ(scores.all().size(), 2501U);
}

TEST_F(SavedData, BehindALinkStaysBehindIt) {
    const auto real = folder.write("synced/scores.toml", "scores = []");
    std::filesystem::create_symlink(real, folder / "scores.toml");

    Profile profile = open();
    add(profile, {.table = classic, .points = 42});

    EXPECT_THAT(contents_of(real), HasSubstr("score = 42"));
}

}  // namespace
}  // namespace starsweep
