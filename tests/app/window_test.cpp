// How the real program gets on with the desktop around it.
#include <csignal>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/desktop/desk.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class OnTheDesktop : public testing::Test, public Desk {
protected:
    bool saves(const std::string& line) const {
        return eventually([&] {
            return contents_of(data / "settings.toml").find(line + '\n') != std::string::npos;
        });
    }

    bool comes_to(const PixelRect& place) const {
        return eventually([&] { return area() == place; });
    }

    static void kill(Process& game) {
        game.signal(SIGKILL);
        game.wait();
    }

    const PixelRect whole_screen{0, 0, 1600, 1000};
};

TEST_F(OnTheDesktop, F11KeepsInStepWithTheWindowManager) {
    launch({});
    const PixelRect normal = area();

    change_state("add,fullscreen");
    ASSERT_TRUE(saves("fullscreen = true"));
    hands({"key", "F11"});
    ASSERT_TRUE(comes_to(normal));

    hands({"key", "F11"});
    ASSERT_TRUE(comes_to(whole_screen));
    hands({"key", "F12"});  // whose picture shows that the game has caught up
    ASSERT_TRUE(eventually([this] { return !files_in(data / "screenshots", ".png").empty(); }));
    change_state("remove,fullscreen");
    ASSERT_TRUE(saves("fullscreen = false"));
    hands({"key", "F11"});
    EXPECT_TRUE(comes_to(whole_screen));
    EXPECT_TRUE(saves("window_width = 1280"));
}

TEST_F(OnTheDesktop, TheWindowComesBackAsItWasLeftEvenAfterAKill) {
    Process& first = launch({});
    hands(
        {"windowsize", "--sync", window, "800", "600", "windowmove", "--sync", window, "70", "90"});
    const PixelRect moved = area();
    ASSERT_TRUE(saves("window_x = " + std::to_string(moved.x)));
    kill(first);

    Process& second = launch({});
    EXPECT_TRUE(comes_to(moved));
    change_state("add,maximized_vert,maximized_horz");
    ASSERT_TRUE(saves("maximised = true"));
    kill(second);

    launch({});
    EXPECT_TRUE(eventually([this] { return area().width == 1600; }));
    change_state("remove,maximized_vert,maximized_horz");
    EXPECT_TRUE(comes_to(moved));
}

TEST_F(OnTheDesktop, AMaximisedWindowThatOpensFullscreenIsMaximisedAfterF11) {
    data.write("settings.toml", "version = 2\nfullscreen = true\nmaximised = true");
    launch({});
    ASSERT_TRUE(comes_to(whole_screen));

    hands({"key", "F11"});
    EXPECT_TRUE(eventually([this] { return area().width == 1600 && area().height < 1000; }));
}

TEST_F(OnTheDesktop, APlaceOnADisplayThatIsGoneDoesNotLoseTheWindow) {
    for (const std::string x : {"2500", "1590", "-1275"}) {
        data.write("settings.toml", "version = 2\nwindow_y = -300\nwindow_x = " + x);
        Process& game = launch({});

        EXPECT_EQ(shared_part(area(), whole_screen), area()) << x;
        EXPECT_GT(area().y, 10) << "The title bar is out of reach";
        kill(game);
    }
}

TEST_F(OnTheDesktop, TheWindowBelongsToTheDesktopFileAndLeavesCompositingOn) {
    launch({});

    EXPECT_THAT(properties(), testing::ContainsRegex("WM_CLASS[^\n]*\"org.starsweep.Starsweep\""));
    EXPECT_THAT(properties(), testing::Not(HasSubstr("BYPASS_COMPOSITOR")));
    EXPECT_THAT(contents_of(source_folder / "packaging/org.starsweep.Starsweep.desktop"),
                HasSubstr("StartupWMClass=org.starsweep.Starsweep\n"));
}

TEST_F(OnTheDesktop, OnWaylandItHasTheDesktopFilesIdAndSaysWhenTheDisplayIsLost) {
    start_wayland();
    Process game(
        {"WAYLAND_DEBUG=client", game_program, "play", "classic", "--data-dir", data.path()});
    ASSERT_TRUE(
        eventually([&] { return game.errors().find(".attach(wl_buffer") != std::string::npos; }));
    EXPECT_THAT(game.errors(), HasSubstr("set_app_id(\"org.starsweep.Starsweep\")"));

    lose_display();
    EXPECT_EQ(game.wait(), 1);
    EXPECT_THAT(game.errors(), HasSubstr("the display was lost"));
}

TEST_F(OnTheDesktop, ABrokenOpenGlDriverHandsOverToTheCpu) {
    Process& game = launch({"--renderer", "gpu"}, {"LIBGL_DRIVERS_PATH=" + data.path().string()});

    EXPECT_TRUE(eventually([this] {
        const auto is_lit = [](int red, int green, int blue) { return red + green + blue > 600; };
        return find_pixels(look(), {0, 0, 1280, 720}, is_lit).count > 1000;
    }));
    EXPECT_THAT(game.errors(), HasSubstr("Using the CPU renderer"));
}

TEST_F(OnTheDesktop, SigtermEndsAGameThatIsStuck) {
    // Opening a pipe that nobody reads never returns.
    const std::string pipe = data / "speakers";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    Process game({"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + pipe, game_program, "--data-dir",
                  data.path()});
    ASSERT_TRUE(eventually([] { return !hands({"search", "--name", "Starsweep"}).empty(); }));

    game.signal(SIGTERM);
    EXPECT_EQ(game.wait(), 1);
    EXPECT_THAT(game.errors(), HasSubstr("ended by force"));
}

}  // namespace
}  // namespace starsweep
