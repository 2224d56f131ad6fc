#include "starsweep/app/command_line.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "starsweep/app/run.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/platform/pictures.hpp"

#include "support/desktop/desk.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    int call(const Words& arguments) {
        out.str("");
        errors.str("");
        return run(arguments, out, errors);
    }

    std::ostringstream out;
    std::ostringstream errors;
    Scratch folder;
};

TEST_F(CommandLine, SimulateStopsAtTheEarliestOfTheEndTheSecondsAndTheScript) {
    const std::string script = folder.write("s.toml", "end_ms = 5000");

    EXPECT_EQ(call({"simulate", "Classic", "--pure", "--script", script, "--seconds", "9"}), 0);
    EXPECT_THAT(out.str(),
                testing::MatchesRegex(
                    R"(\{"mode":"classic","outcome":"running","seconds":5.0,"score":0,"lives":3,)"
                    R"("deaths":0,"stage":1,"peak_objects":26,"hash":"[0-9a-f]{16}"\}.)"));

    EXPECT_EQ(call({"simulate", "classic", "--script", script, "--seconds", "1.1"}), 0);
    EXPECT_THAT(out.str(), HasSubstr(R"("seconds":1.1,)"));

    EXPECT_EQ(call({"simulate", "classic", "--pure", "--lives", "1"}), 0);
    EXPECT_THAT(out.str(),
                HasSubstr(R"("outcome":"lost","seconds":19.567,"score":0,"lives":0,"deaths":1)"));
}

TEST_F(CommandLine, TheSeedIsOneUnlessGiven) {
    std::vector<std::string> results;
    for (const Words& seed : {Words{}, {"--seed", "1"}, {"--seed", "2"}}) {
        Words arguments{"simulate", "classic", "--seconds", "1"};
        arguments.insert(arguments.end(), seed.begin(), seed.end());
        call(arguments);
        results.push_back(out.str());
    }
    EXPECT_EQ(results[0], results[1]);
    EXPECT_NE(results[0], results[2]);
}

TEST_F(CommandLine, EachMistakeIsNamed) {
    const std::vector<std::pair<Words, std::string>> mistakes{
        {{"simulate", "clasic"}, R"(unknown mode "clasic"; did you mean "classic"?)"},
        {{"simulate"}, "mode is required"},
        {{"dance"}, "dance"},
        {{"simulate", "classic", "--fast"}, "--fast"},
        {{"play", "classic", "--events"}, "--events"},
        {{"simulate", "classic", "--lives", "0"}, "--lives needs a whole number from 1 to 99"},
        {{"simulate", "classic", "--seed", "-1"}, "--seed needs"},
        {{"simulate", "classic", "--seconds", "nan"}, "--seconds needs"},
        {{"simulate", "classic", "--players", "2"}, "--players 2 does not apply to classic"},
        {{"simulate", "classic", "--difficulty", "hard"}, "--difficulty does not apply to classic"},
        {{"simulate", "classic", "--script", "none.toml"}, "none.toml: cannot read"},
        {{"simulate", "classic", "--record", "/no/such/a.replay"},
         "/no/such/a.replay: cannot write"},
        {{"replay", "none.replay"}, "none.replay: cannot read"},
        {{"simulate", "classic", "--stage", "1"}, "--stage does not apply to classic"},
        {{"simulate", "campaign", "--pure"}, "--pure does not apply to campaign"},
        {{"simulate", "campaign", "--stage", "9"}, "--stage needs a whole number"},
        {{"simulate", "campaign", "--autopilot", "ace"}, "the choices are: novice, expert"},
        {{"play", "campaign", "--watch"}, "--watch needs --stage FILE"},
        {{"--renderer", "cpy"}, R"(did you mean "cpu"?)"},
    };
    for (const auto& [arguments, message] : mistakes) {
        EXPECT_NE(call(arguments), 0) << message;
        EXPECT_THAT(errors.str(), HasSubstr(message));
    }
}

TEST_F(CommandLine, HelpVersionAndDataDirWorkEverywhereAndSimulateLeavesTheDataAlone) {
    EXPECT_EQ(call({"simulate", "--help"}), 0);
    EXPECT_THAT(out.str(), HasSubstr("--script"));
    EXPECT_EQ(call({"play", "--version"}), 0);
    EXPECT_THAT(out.str(), testing::StartsWith("starsweep 0."));

    EXPECT_EQ(call({"--data-dir", folder / "data", "simulate", "classic"}), 0);
    EXPECT_EQ(call({"simulate", "classic", "--data-dir", folder / "data"}), 0);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(CommandLine, VerifyPrintsTheRecordedResultAndFailsOnAForgedScore) {
    const std::string file = folder / "a.replay";
    call({"simulate", "classic", "--record", file, "--script",
          source_folder / "tests/scenarios/corrected/seam-kills-one.toml"});
    const std::string recorded = out.str();

    EXPECT_EQ(call({"replay", file, "--verify"}), 0);
    EXPECT_EQ(out.str(), recorded);

    Replay forged = load_replay(file);
    forged.result.score = 999'999;
    write_file(file, encode_replay(forged));
    EXPECT_EQ(call({"replay", file, "--verify"}), 1);
    EXPECT_THAT(out.str(), HasSubstr("999999"));
    EXPECT_THAT(errors.str(), HasSubstr("at tick 1086"));
}

TEST_F(CommandLine, RecordingOrPhotographingNeverReplacesAnotherKindOfFile) {
    const std::string script = folder.write("s.toml", "end_ms = 5");
    EXPECT_EQ(call({"simulate", "classic", "--record", script}), 1);
    EXPECT_EQ(call({"simulate", "classic", "--screenshot", script}), 1);
    EXPECT_EQ(contents_of(script), "end_ms = 5");
}

TEST_F(CommandLine, TheReplayAndTheScreenshotMayNotBeOneFileByAnyName) {
    std::filesystem::create_symlink("x", folder / "link");
    std::filesystem::create_directory_symlink(".", folder / "here");
    for (const std::string other : {"x", "./x", "link", "here/x"}) {
        EXPECT_EQ(
            call({"simulate", "classic", "--record", folder / "x", "--screenshot", folder / other}),
            2);
        EXPECT_THAT(errors.str(), HasSubstr("two different files"));
    }

    std::filesystem::create_hard_link(folder.write("x", ""), folder / "twin");
    EXPECT_EQ(
        call({"simulate", "classic", "--record", folder / "x", "--screenshot", folder / "twin"}),
        2);
}

TEST_F(CommandLine, EveryCommandFailsIfItsOutputDoesAndTheReplayIsStillWhole) {
    const std::string replay = folder / "a.replay";
    const std::string stage = folder.write("s.toml", "wave = [{ kind = 'mine' }]");
    const std::vector<Words> commands{
        {"--help"},
        {"--version"},
        {"check", stage},
        {"simulate", "classic", "--events", "--seconds", "9", "--record", replay},
        {"replay", replay, "--verify"}};

    for (const Words& command : commands) {
        for (const std::string ending : {">/dev/full", ">&-"}) {
            Words shell{"sh", "-c", R"("$0" "$@" )" + ending, game_program};
            shell.insert(shell.end(), command.begin(), command.end());
            Process game(shell);
            EXPECT_EQ(game.wait(), 1) << command[0] << ending;
            EXPECT_THAT(game.errors(), HasSubstr("cannot write to standard output"));
        }
    }
    EXPECT_EQ(load_replay(replay).result.ticks, seconds(9));
}

TEST_F(CommandLine, ABrokenPipeKillsNothing) {
    // Descriptor 4 is the writing end of a pipe whose only reader has been closed.
    const std::string script = R"(cd "$1"; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-
        echo = > settings.toml
        "$0" play classic --seconds 0.1 --data-dir . 2>&4; echo $?
        "$0" simulate campaign --events --seconds 60 --lives 99 --record a.replay >&4; echo $?)";
    Process shell({"--default-signal=PIPE", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "sh",
                   "-c", script, game_program, folder.path()});
    shell.wait();

    EXPECT_EQ(shell.output(), "0\n1\n");
    EXPECT_EQ(load_replay(folder / "a.replay").result.ticks, seconds(60));
}

TEST_F(CommandLine, NoNameReachesTheTerminalRaw) {
    const std::string name = "a\x1b[1m\n\xc2\x9b\xff";
    const std::string shown = R"(a\x1b[1m\n\u009b\xff)";

    EXPECT_EQ(call({"check", folder.write(name, "wave = [{ kind = 'mine' }]")}), 0);
    EXPECT_THAT(out.str(), HasSubstr(shown + ": "));

    EXPECT_EQ(call({"check", folder.write(name, R"(path."k\u001b".points = [[0, 9]]
        wave = [{ kind = 'mine', path = 'nope', count = 0 }])")}),
              1);
    EXPECT_THAT(errors.str(), testing::AllOf(HasSubstr(shown + ":2:"), HasSubstr(R"(k\x1b, )")));
    EXPECT_EQ(std::ranges::count(errors.str(), '\n'), 2);

    EXPECT_EQ(call({"simulate", "classic", "--pure=" + name}), 2);
    EXPECT_THAT(errors.str(), HasSubstr(shown));

    folder.write(name + "data/settings.toml", "=");
    Process game({"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", game_program, "play", "classic",
                  "--seconds", "0.1", "--data-dir", folder / (name + "data")});
    game.wait();
    EXPECT_THAT(game.errors(), HasSubstr(shown + "data/settings.toml"));
}

TEST_F(CommandLine, AFileWithNoCommandIsAReplayButAMistypedCommandIsNot) {
    const std::string file = folder / "game";
    call({"simulate", "classic", "--seconds", "1", "--record", file});

    const Request request = parse_command_line({"--data-dir", folder.path(), file}, out).value();
    EXPECT_EQ(request.verb, Request::Verb::watch);
    EXPECT_EQ(request.replay, file);
    EXPECT_EQ(call({file, "--verify"}), 0);
    EXPECT_EQ(call({"none.replay"}), 1);
    EXPECT_THAT(errors.str(), HasSubstr("none.replay: cannot read"));

    EXPECT_EQ(call({"repaly", file}), 2);
    EXPECT_THAT(errors.str(), HasSubstr(R"(unknown command or option "repaly")"));
    EXPECT_EQ(call({"classic"}), 2);
    EXPECT_THAT(errors.str(), HasSubstr("starsweep play classic"));
}

TEST_F(CommandLine, ABadFileOpenedWithNoTerminalIsNamedInABox) {
    const Desk desk;
    Process game({game_program, folder.write("a.replay", "no replay")});
    ASSERT_TRUE(eventually([] {
        return Desk::hands({"getactivewindow", "getwindowname"}) == "Starsweep cannot go on";
    }));
    Desk::hands({"key", "Return"});
    EXPECT_EQ(game.wait(), 1);
}

TEST_F(CommandLine, AnOutputThatCannotBeWrittenIsRefusedBeforeTheGameIsPlayed) {
    for (const std::string option : {"--record", "--screenshot"}) {
        for (const std::string place : {folder / "nowhere/file", folder.path()}) {
            EXPECT_EQ(call({"simulate", "classic", option, place}), 1);
            EXPECT_THAT(errors.str(), HasSubstr(place + ": cannot write"));
            EXPECT_EQ(out.str(), "");
        }
    }
}

TEST_F(CommandLine, CheckReportsEachFileAndDecodesItsImages) {
    folder.write("blank.svg", "<svg width='9' height='9'></svg>");
    const std::string bad =
        folder.write("bad.toml", "enemy.x.image = 'blank.svg'\nwave = [{ kind = 'darer' }]");

    EXPECT_EQ(call({"check", bad, source_folder / "assets/stages/1-low-orbit.toml"}), 1);
    EXPECT_THAT(out.str(), HasSubstr("\"Low Orbit\" is sound"));
    EXPECT_EQ(errors.str(),
              bad + ":1:17: cannot use the image \"blank.svg\": nothing in it can be seen\n" + bad +
                  ":2:18: unknown enemy \"darer\"; did you mean \"darter\"?\n");
}

TEST_F(CommandLine, AReplayOfACustomStageNeedsNeitherTheStageNorItsImage) {
    std::filesystem::copy(source_folder / "assets/effects/fireball-0-05.png", folder / "ball.png");
    const std::string stage = folder.write(
        "s.toml", "enemy.ball.image = 'Ball.PNG'\nwave = [{ kind = 'ball', after = 0 }]");
    ASSERT_EQ(call({"simulate", "campaign", "--stage", stage, "--seconds", "1.9", "--record",
                    folder / "a.replay", "--screenshot", folder / "a.png"}),
              0);
    const auto fiery = [](int red, int, int blue) { return red > 200 && blue < 100; };
    EXPECT_GT(find_pixels(load_picture(folder / "a.png"), {600, 200, 80, 80}, fiery).count, 300);

    std::filesystem::remove(stage);
    std::filesystem::remove(folder / "ball.png");
    EXPECT_EQ(call({"replay", folder / "a.replay", "--verify"}), 0) << errors.str();
    EXPECT_THAT(contents_of(folder / "a.replay"), testing::Not(HasSubstr(folder.path().string())));
}

TEST_F(CommandLine, AStageThatFloodsTheFieldIsStoppedWithAMessage) {
    const std::string stage = folder.write("s.toml",
                                           "wave = [{ kind = 'skiff', count = 200, gap = 0, fire = "
                                           "{ pattern = 'ring', count = 120 } }]");
    EXPECT_EQ(call({"simulate", "campaign", "--stage", stage}), 1);
    EXPECT_THAT(errors.str(), HasSubstr("more than 10000 objects"));
}

TEST_F(CommandLine, AScreenshotNeedsNoDisplayAndTheAssetsAreFoundThroughALink) {
    std::filesystem::create_symlink(game_program, folder / "link");
    Process game({"-u", "DISPLAY", "-C", folder.path(), "./link", "simulate", "classic",
                  "--seconds", "3", "--screenshot", "a b.png"});
    ASSERT_EQ(game.wait(), 0) << game.errors();

    const Image picture = load_picture(folder / "a b.png");
    EXPECT_EQ(picture.width, 1280);
    EXPECT_EQ(picture.height, 720);
    EXPECT_NEAR(
        find_pixels(picture, {170, 540, 900, 70}, [](int red, int, int) { return red > 200; })
            .middle_x,
        644, 4);
}

TEST_F(CommandLine, WithNoDisplayItSaysSoUnlessAskedToRunUnseen) {
    const Words no_display{"-u", "DISPLAY",         "-u", "WAYLAND_DISPLAY",
                           "-u", "XDG_RUNTIME_DIR", "-u", "SDL_VIDEODRIVER"};
    const auto play = [&](const std::string& setting) {
        Words command = no_display;
        command.insert(command.end(), {setting, game_program, "play", "classic", "--seconds", "0.2",
                                       "--data-dir", folder.path()});
        return command;
    };

    Process refused(play("SDL_VIDEODRIVER="));
    EXPECT_EQ(refused.wait(), 1);
    EXPECT_THAT(refused.errors(), testing::AllOf(HasSubstr("no display"), HasSubstr("simulate")));
    EXPECT_EQ(Process(play("SDL_VIDEODRIVER=dummy")).wait(), 0);
}

TEST_F(CommandLine, WithNoSoundDeviceAndNoHomeItPlaysAndSaysSoOnce) {
    Process game({"-u", "HOME", "XDG_DATA_HOME=", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none",
                  game_program, "play", "classic", "--seconds", "0.3"});

    EXPECT_EQ(game.wait(), 0);
    EXPECT_EQ(game.errors(),
              "starsweep: There is no sound device, so the game is silent.\n"
              "starsweep: Cannot save: there is no home folder to keep data in. Name one with "
              "--data-dir.\n");
}

}  // namespace
}  // namespace starsweep
