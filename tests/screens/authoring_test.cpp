#include <gmock/gmock.h>

#include "starsweep/game/enemy.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class Authoring : public testing::Test, public Rig {
protected:
    std::filesystem::path save(const std::string& kind) {
        auto file = folder.write("stages/mine.toml",
                                 "wave = [{ after = 0, path = 'hover', kind = '" + kind + "' }]");

        // Two saves within one tick of the file system's clock would look like one.
        std::filesystem::last_write_time(
            file, std::filesystem::file_time_type() + std::chrono::seconds(++saves));
        return file;
    }

    int saves = 0;
};

TEST_F(Authoring, WatchReloadsAtTheSameMomentAndABrokenSaveKeepsTheLastGoodVersion) {
    const auto file = save("courier");
    GameOptions options = campaign_options();
    options.stages = {load_stage(file, Difficulty::normal)};
    const auto watcher =
        std::make_shared<StageWatcher>(file, options.stages[0], Difficulty::normal, ImageCheck());
    context().open<PlayScreen>(Session(options, true), PlayOptions{.watcher = watcher});
    wait(2);
    shell.handle(AwayEvent{});

    save("mine");
    wait(1);
    EXPECT_EQ(world().tick(), seconds(2));
    EXPECT_EQ(world().first<Enemy>()->kind().name, "mine");

    save("mien");
    wait(1);
    EXPECT_THAT(words(), HasSubstr("mine.toml:1:45"));
    EXPECT_EQ(world().first<Enemy>()->kind().name, "mine");

    save("sniper");
    tap("Left");
    wait(1);
    EXPECT_THAT(words(), testing::Not(HasSubstr("NOT RELOADED")));
    EXPECT_EQ(world().first<Enemy>()->kind().name, "sniper");
    EXPECT_GT(world().tick(), seconds(2));
}

TEST_F(Authoring, AStageInTheDataFolderIsInTheMenuAndSetsNoScore) {
    save("mien");
    choose("CAMPAIGN");
    choose("Stage");
    choose("START");
    wait(0.1);
    EXPECT_TRUE(notices.says("unknown enemy"));

    save("courier");
    choose("START");
    wait(0.1);
    hold("Space");
    wait(14);

    EXPECT_EQ(screen(), "Results");
    EXPECT_THAT(words(), HasSubstr("VICTORY"));
    EXPECT_TRUE(profile.scores.get().all().empty());
}

TEST_F(Authoring, TheCoachShowsThePlayersOwnButtons) {
    profile.settings.change([](Settings& all) { all.bindings.bind({0, Action::fire, 0}, "Q"); });
    choose("CAMPAIGN");
    choose("START");
    wait(1);

    EXPECT_THAT(words(), HasSubstr("\n and hold \nQ\n to fire.\n"));
}

TEST_F(Authoring, TheTitleTurnsToADemoThatAnyButtonEndsAndThatKeepsNothing) {
    wait(30);
    EXPECT_EQ(screen(), "Demo");
    EXPECT_THAT(words(), HasSubstr("LOW ORBIT"));

    tap("Return");
    EXPECT_EQ(screen(), "Title");
    EXPECT_TRUE(files_in(folder.path(), "").empty());
}

TEST_F(Authoring, TheClickThatEndsTheDemoChoosesNothing) {
    const Vec2 on_a_button = menu().widgets().front().area.centre();
    point_at(on_a_button + Vec2{0, 200});
    point_at(on_a_button);
    wait(30);
    ASSERT_EQ(screen(), "Demo");

    point_at(on_a_button);
    tap("left", Device::mouse);

    EXPECT_EQ(screen(), "Title");
}

TEST_F(Authoring, AModeFromOutsideTheGameHasItsInstructionsAndAWayOut) {
    Mode guest = *classic_options().mode;
    guest.name = "guest";
    context().has_title = false;
    context().open<PlayScreen>(Session({.mode = &guest}), PlayOptions{});

    tap("Escape");
    choose("HOW TO PLAY");
    EXPECT_THAT(words(), HasSubstr("Hold the line"));

    tap("Escape");
    choose("QUIT");
    EXPECT_EQ(screen(), "Title") << "at which the window closes";
}

}  // namespace
}  // namespace starsweep
