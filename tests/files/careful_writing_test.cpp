// A write changes the file that was meant and no other, and leaves one that can be read again.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "starsweep/files/profile/profile.hpp"

#include "support/rig.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class CarefulWriting : public testing::Test {
protected:
    Notify listener() {
        return [this](const std::string& text) { said += text; };
    }

    bool save(const std::string& text) {
        return file.rewrite([](const Value&, Problems&) {}, [&text] { return text; });
    }

    bool load() {
        return file.load([](const Value&, Problems&) {});
    }

    Scratch folder;
    Scratch elsewhere;
    std::string said;
    SavedFile file{disk_storage(folder.path()), "a.toml", 1, listener()};
};

TEST_F(CarefulWriting, LeavesNeighboursAloneAndKeepsThePermissions) {
    const auto neighbour = folder.write("a.part", "mine");
    for (const auto mode : {static_cast<fs::perms>(0600), static_cast<fs::perms>(0666)}) {
        fs::permissions(folder.write("a", "old"), mode);
        write_file(folder / "a", "new");
        EXPECT_EQ(fs::status(folder / "a").permissions(), mode);
    }
    EXPECT_EQ(contents_of(neighbour), "mine");
}

TEST_F(CarefulWriting, TakesTheLongestName) {
    const fs::path longest = folder / std::string(255, 'a');
    write_file(longest, "new");
    EXPECT_EQ(contents_of(longest), "new");
}

TEST_F(CarefulWriting, LeavesAnotherHardLinkWithTheOldContents) {
    fs::create_hard_link(folder.write("a", "old"), folder / "backup");
    write_file(folder / "a", "new");
    EXPECT_EQ(contents_of(folder / "a"), "new");
    EXPECT_EQ(contents_of(folder / "backup"), "old");
}

TEST_F(CarefulWriting, GoesThroughLinksToAFileThatIsNotThereYet) {
    fs::create_symlink(elsewhere / "next", folder / "a.toml");
    fs::create_symlink("real.toml", elsewhere / "next");

    EXPECT_TRUE(save("x = 1"));
    EXPECT_TRUE(fs::is_symlink(folder / "a.toml"));
    EXPECT_THAT(contents_of(elsewhere / "real.toml"), HasSubstr("x = 1"));
}

TEST_F(CarefulWriting, KeepsALinkThatLeadsNowhereOrInACircle) {
    for (const fs::path& target : {elsewhere / "no/folder", folder / "a.toml"}) {
        fs::remove(folder / "a.toml");
        fs::create_symlink(target, folder / "a.toml");
        EXPECT_FALSE(save("x = 1"));
        EXPECT_TRUE(fs::is_symlink(folder / "a.toml"));
    }
}

TEST_F(CarefulWriting, KeepsTheLinkToADamagedFileAndOneCopyOfTheDamage) {
    const auto real = elsewhere.write("real.toml", "x = = 1");
    fs::create_symlink(real, folder / "a.toml");

    EXPECT_TRUE(load() && load());
    EXPECT_EQ(contents_of(real), "x = = 1");

    EXPECT_TRUE(save("x = 2"));
    EXPECT_TRUE(fs::is_symlink(folder / "a.toml"));
    EXPECT_THAT(contents_of(real), HasSubstr("x = 2"));
    EXPECT_EQ(file.text_set_aside(), "x = = 1");
}

TEST_F(CarefulWriting, RefusesWhatCouldNotBeReadBack) {
    const std::size_t room = saved_file_size_limit - std::string("version = 1\n\nx = ''\n").size();
    ASSERT_TRUE(save("x = '" + std::string(room, 'x') + "'\n"));

    EXPECT_FALSE(save("x = '" + std::string(room + 1, 'x') + "'\n"));
    EXPECT_THAT(said, HasSubstr("would be larger than the limit of 32 MiB"));
    EXPECT_FALSE(save("x = = 1"));
    EXPECT_EQ(fs::file_size(folder / "a.toml"), saved_file_size_limit);
}

TEST_F(CarefulWriting, SavesANameThatIsNotUtf8) {
    EXPECT_TRUE(save("name = " + toml_string("Zo\xeb\xed\xa0\x80")));
    EXPECT_THAT(contents_of(folder / "a.toml"), HasSubstr("Zo\xef\xbf\xbd"));
}

TEST_F(CarefulWriting, ScoresOfSeveralMebibytesOpenWholeAndTakeAnother) {
    constexpr std::size_t count = 3000;
    std::string text = "scores = [\n";
    for (std::size_t table = 0; table < count; ++table) {
        text += fmt::format("{{ score = 1, name = 'a', mode = '{:m>700}' }},\n", table);
    }
    folder.write("scores.toml", text + "]");

    Profile(folder.path(), test_buttons(), listener()).scores.change([](Scores& scores) {
        scores.add({.table = {"classic"}, .points = 3});
    });
    EXPECT_EQ(Profile(folder.path(), test_buttons(), listener()).scores.get().all().size(),
              count + 1);
    EXPECT_EQ(said, "");
}

}  // namespace
}  // namespace starsweep
