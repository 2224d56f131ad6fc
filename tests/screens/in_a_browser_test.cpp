#include <map>

#include <gmock/gmock.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/screens/play/demo_screen.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct StillDownloading : BlankRasteriser {
    bool has_arrived(std::string_view file) override { return !file.contains(missing); }

    std::string missing = "low-orbit";
};

struct InABrowser : ::testing::Test, Rig, WebPage {
    WebPage* web_page() override { return this; }
    std::optional<Download> download() const override { return downloading; }
    void give_file(const std::string& name, std::string_view bytes) override {
        given[name] = bytes;
    }
    void give_saves() override { given["saves"]; }
    void ask_for_files() override {}
    bool touch_comes_first() const override { return false; }

    void show_frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            shell.draw(images, 1280, 720);
            shell.update(std::chrono::milliseconds(17));
        }
    }

    std::optional<Download> downloading;
    std::map<std::string, std::string> given;
    StillDownloading rasteriser;
    ImageCache images{rasteriser};
};

TEST_F(InABrowser, NoTickIsPlayedUntilTheStagesPicturesHaveArrived) {
    downloading = {0.5F, "This device is offline."};
    choose("CAMPAIGN");
    choose("START");

    show_frames(30);
    EXPECT_EQ(world().tick(), 0);
    EXPECT_THAT(rasteriser.texts, ::testing::Contains("This device is offline."));
    EXPECT_THAT(rasteriser.assets, Not(::testing::Contains(HasSubstr("low-orbit"))));

    rasteriser.missing = "nothing";
    show_frames(30);
    EXPECT_NEAR(static_cast<double>(world().tick()), 60, 3);
}

TEST_F(InABrowser, TheDemoWaitsForTheDownloads) {
    downloading = Download{};
    wait(21);
    EXPECT_EQ(screen(), "Title");

    downloading.reset();
    wait(0.1);
    EXPECT_NE(dynamic_cast<DemoScreen*>(&context().screens.top()), nullptr);
}

TEST_F(InABrowser, ThereIsNoWayToQuitAndTheSavesCanBeTakenAway) {
    lose_with_200_points();
    choose("MAIN MENU");
    EXPECT_THAT(words(), Not(HasSubstr("QUIT")));

    choose("REPLAYS");
    choose("SAVE", Device::mouse);
    const auto& [name, bytes] = *given.begin();
    EXPECT_EQ(decode_replay(bytes, name, all_modes()).result.score, 200);

    tap("Escape");
    choose("OPTIONS");
    choose("DOWNLOAD SAVES");
    EXPECT_TRUE(given.contains("saves"));
}

TEST_F(InABrowser, DigitsWorkTheInspectorUnlessThePlayerHasBoundThem) {
    context().open<PlayScreen>(Session(classic_options(), true), PlayOptions{});
    wait(0.5);
    tap("3");
    tap("5");
    const Ticks stopped = world().tick();
    tap("7");
    wait(0.1);
    EXPECT_EQ(world().tick(), stopped + 1);
    EXPECT_THAT(words(), Not(HasSubstr("F7")));

    profile.settings.change([](Settings& all) { all.bindings.bind({0, Action::bomb, 1}, "7"); });
    tap("7");
    wait(0.1);
    EXPECT_EQ(world().tick(), stopped + 1);
    EXPECT_THAT(words(), HasSubstr("F7"));
}

}  // namespace
}  // namespace starsweep
