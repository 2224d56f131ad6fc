// The real program, in a real window, with real keys.
#include <csignal>
#include <cstring>

#include <gmock/gmock.h>

#include "starsweep/files/replay_file.hpp"

#include "support/desktop/desk.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class EndToEnd : public testing::Test, public Desk {
protected:
    // The ship is the only white thing in its band of the field. 0 if it is not there.
    float ship_x() const {
        const Patch hull = find_pixels(look(), {170, 545, 940, 55}, [](int red, int green, int) {
            return red > 200 && green > 200;
        });
        return hull.count > 300 ? hull.middle_x : 0;
    }

    Process& play(const Words& environment = {}) {
        Process& game = launch({"play", "classic", "--pure"}, environment);
        EXPECT_TRUE(eventually([this] { return std::abs(ship_x() - 644) < 3; }));
        return game;
    }

    void expect_no_flight() const {
        sleep_for(0.5);
        const float before = ship_x();
        sleep_for(0.3);
        EXPECT_GT(before, 0);
        EXPECT_NEAR(ship_x(), before, 2);
    }
};

TEST_F(EndToEnd, KeysMoveTheShipAndAShotDestroysAnEnemyOutLoud) {
    const fs::path sound = data / "sound.raw";
    data.write("settings.toml", "music_volume = 0");
    Process& game = play({"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + sound.string()});

    hands({"key", "space"});
    const auto fire = [](int red, int green, int blue) {
        return red > 240 && green > 150 && blue < 110;
    };
    EXPECT_TRUE(
        eventually([&] { return find_pixels(look(), {580, 180, 120, 200}, fire).count > 1200; }));

    hands({"keydown", "Left"});
    EXPECT_TRUE(eventually([this] { return ship_x() > 0 && ship_x() < 400; }));
    hands({"keyup", "Left"});

    game.signal(SIGTERM);
    ASSERT_EQ(game.wait(), 0) << game.errors();
    EXPECT_THAT(contents_of(data / "scores.toml"), HasSubstr("score = 100,"));
    EXPECT_EQ(first_mismatch(load_replay(files_in(data.path(), ".replay").at(0))), std::nullopt);

    const std::string bytes = contents_of(sound);
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
    EXPECT_GT(std::ranges::count_if(samples, [](int sample) { return std::abs(sample) > 2000; }),
              1000);
    EXPECT_LT(std::ranges::max(samples), 32767);
}

TEST_F(EndToEnd, TheShipFliesToTheMouseAndF12SavesAPicture) {
    play();
    hands({"mousemove", "--window", window, "890", "575", "mousemove_relative", "10", "0"});
    EXPECT_TRUE(eventually([this] { return std::abs(ship_x() - 900) < 3; })) << ship_x();

    hands({"key", "F12"});
    EXPECT_TRUE(eventually([this] { return files_in(data / "screenshots", ".png").size() == 1; }));
}

TEST_F(EndToEnd, LosingFocusPausesNoKeySticksAndOneHeldOnReturnChoosesNothing) {
    play();
    hands({"keydown", "Right"});
    const Process other({"xmessage", "-geometry", "+0+0", "another window"});
    ASSERT_TRUE(shows("Paused"));

    hands({"keyup", "Right", "keydown", "Return", "windowactivate", "--sync", window});
    sleep_for(1.5);
    EXPECT_EQ(hands({"getwindowname", window}), "Starsweep - Paused");

    hands({"keyup", "Return", "key", "Return"});
    ASSERT_TRUE(shows("Classic"));
    expect_no_flight();
}

TEST_F(EndToEnd, TheMouseIsConfinedWhileItFliesTheShipAndFreeInThePause) {
    play();
    const auto can_leave = [] {
        return hands({"mousemove", "5", "500", "getmouselocation"}).starts_with("x:5 ");
    };
    hands({"mousemove", "--window", window, "850", "575", "mousemove_relative", "50", "0"});
    ASSERT_TRUE(eventually([this] { return std::abs(ship_x() - 900) < 3; }));
    EXPECT_FALSE(can_leave());

    hands({"key", "Escape"});
    ASSERT_TRUE(shows("Paused"));
    EXPECT_TRUE(eventually(can_leave));
}

TEST_F(EndToEnd, TheScreensaverComesInThePauseButNotInPlay) {
    play();
    const auto saver_is_on = [this] {
        return find_pixels(look(), {0, 0, 1280, 720}, [](int red, int green, int blue) {
                   return red != green || green != blue;
               }).count == 0;
    };
    ASSERT_EQ(Process({"xset", "s", "1", "s", "noblank"}).wait(), 0);
    sleep_for(2);
    EXPECT_FALSE(saver_is_on());

    hands({"key", "Escape"});
    EXPECT_TRUE(eventually(saver_is_on));
}

TEST_F(EndToEnd, AHangUpOrTheLossOfTheDisplayKeepsTheGameSoFar) {
    const auto start_flying = [this]() -> Process& {
        Process& game = play();
        hands({"key", "Left"});
        EXPECT_TRUE(eventually([this] { return ship_x() > 0 && ship_x() < 642; }));
        return game;
    };

    Process& hung_up = start_flying();
    hung_up.signal(SIGHUP);
    EXPECT_EQ(hung_up.wait(), 0);
    EXPECT_EQ(files_in(data.path(), ".replay").size(), 1U);

    Process& cut_off = start_flying();
    lose_display();
    EXPECT_EQ(cut_off.wait(), 1);
    EXPECT_THAT(cut_off.errors(), HasSubstr("the display was lost"));
    EXPECT_EQ(files_in(data.path(), ".replay").size(), 2U);
}

TEST_F(EndToEnd, AStoppedProcessResumesPausedWithNoCatchingUp) {
    Process& game = play();

    // The ship is drawn before the first tick, and a game with no ticks leaves no replay.
    hands({"key", "Left"});
    ASSERT_TRUE(eventually([this] { return ship_x() > 0 && ship_x() < 642; }));

    game.signal(SIGSTOP);
    sleep_for(6);
    game.signal(SIGCONT);
    EXPECT_TRUE(shows("Paused"));

    game.signal(SIGTERM);
    ASSERT_EQ(game.wait(), 0);
    EXPECT_LT(load_replay(files_in(data.path(), ".replay").at(0)).result.ticks, seconds(6));
}

// Unoptimised and sanitized, the same few looks at the devices cost several times as much.
#ifdef __OPTIMIZE__
constexpr double idle_share = 0.02;
#else
constexpr double idle_share = 0.08;
#endif

TEST_F(EndToEnd, PausedOrMinimisedItUsesUnderTwoPercentOfACore) {
    const Process& game = play();
    const auto nearly_idle = [&game] {
        const double before = game.cpu_seconds();
        sleep_for(2);
        return game.cpu_seconds() - before < 2 * idle_share;
    };

    hands({"key", "Escape"});
    EXPECT_TRUE(eventually(nearly_idle));

    hands({"key", "Up", "key", "Return"});
    ASSERT_TRUE(shows("Title"));
    hands({"windowminimize", window});
    EXPECT_TRUE(eventually(nearly_idle));
}

TEST_F(EndToEnd, OnAnAzertyKeyboardKeysKeepTheirPlaces) {
    ASSERT_EQ(Process({"setxkbmap", "fr"}).wait(), 0);
    play();

    // The key in the place of A, on which Q is printed.
    hands({"keydown", "38"});
    EXPECT_TRUE(eventually([this] { return ship_x() > 0 && ship_x() < 400; }));
}

TEST_F(EndToEnd, AWindowSavedTooLargeFitsTheDisplayAndF11FillsIt) {
    data.write("settings.toml", "window_width = 5000\nwindow_height = 600");
    launch({});
    const auto geometry = [this] { return hands({"getwindowgeometry", window}); };
    EXPECT_THAT(geometry(), testing::ContainsRegex("Geometry: (1600|159.)x600"));

    hands({"key", "F11"});
    EXPECT_TRUE(eventually([&] { return geometry().ends_with("1600x1000"); }));
}

TEST_F(EndToEnd, AnOddFolderAndADecimalCommaLocaleChangeNothing) {
    ASSERT_EQ(Process({"localedef", "-i", "de_DE", "-f", "UTF-8", data / "de_DE.UTF-8"}).wait(), 0);
    const std::string script =
        data.write("s.toml", "inputs = [{ ms = 0.5, place = [100.5, 600.25] }]");
    const fs::path folder = data / "мои игры 遊";

    Process game({"LOCPATH=" + data.path().string(), "LC_ALL=de_DE.UTF-8", game_program, "play",
                  "classic", "--seed", "1", "--seconds", "0.5", "--script", script, "--data-dir",
                  folder, "--screenshot", data / "played.png"});
    Process plain({game_program, "simulate", "classic", "--seconds", "0.5", "--script", script,
                   "--screenshot", data / "simulated.png"});

    ASSERT_EQ(game.wait(), 0) << game.errors();
    ASSERT_EQ(plain.wait(), 0);
    EXPECT_EQ(files_in(folder, ".replay").size(), 1U);
    EXPECT_TRUE(contents_of(data / "played.png") == contents_of(data / "simulated.png"));
}

TEST_F(EndToEnd, TwoCopiesThatPlayTheSameGameAtOnceBothKeepTheirScores) {
    data.write("settings.toml", "auto_fire = true");
    const Words command{"SDL_VIDEODRIVER=dummy",
                        game_program,
                        "play",
                        "classic",
                        "--seed",
                        "1",
                        "--seconds",
                        "0.6",
                        "--data-dir",
                        data.path()};
    Process one(command);
    Process other(command);
    ASSERT_EQ(one.wait() + other.wait(), 0);

    EXPECT_THAT(contents_of(data / "scores.toml"),
                testing::ContainsRegex("score = 100,.*score = 100,"));
    EXPECT_EQ(files_in(data.path(), ".replay").size(), 2U);
}

TEST_F(EndToEnd, AMissingOrDamagedAssetIsNamedInABoxAndOnStandardError) {
    fs::copy(game_program, data / "starsweep");
    fs::copy(build_folder / "assets", data / "assets", fs::copy_options::recursive);
    const auto expect_named = [this](const std::string& asset) {
        Process game({data / "starsweep", "--data-dir", data.path()});
        ASSERT_TRUE(eventually([] {
            return hands({"getactivewindow", "getwindowname"}) == "Starsweep cannot go on";
        }));
        EXPECT_THAT(game.errors(), HasSubstr(asset));
        hands({"key", "Return"});
        EXPECT_EQ(game.wait(), 1);
    };

    fs::resize_file(data / "assets/sprites/logo.svg", 900);
    expect_named("sprites/logo.svg");
    fs::remove(data / "assets/music/title.ogg");
    expect_named("music/title.ogg");
}

}  // namespace
}  // namespace starsweep
