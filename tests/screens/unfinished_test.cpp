// Games that are left or cut off: nothing of them is lost, and a run can be taken up there, once.

#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/ship.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

void fly(Rig& rig, double duration) {
    rig.context().set(&Settings::auto_fire, true);
    for (int turn = 0; turn < duration * 2; ++turn) {
        rig.hold(turn % 4 < 2 ? "Left" : "Right");
        rig.wait(0.4);
        rig.let_go(turn % 4 < 2 ? "Left" : "Right");
        rig.wait(0.1);
    }
}

// Leaves the game paused where the run stopped.
void take_up(Rig& rig) {
    rig.choose("RESUME");
    rig.tap("Return");
    while (rig.screen() == "Resuming") {
        rig.wait(0.01);
    }
}

class Unfinished : public testing::Test, public Rig {
protected:
    void begin(const char* mode, bool practice = false) {
        context().open<PlayScreen>(Session(options_for(kind_named(mode, all_modes()), 5), practice),
                                   PlayOptions{});
    }

    void leave() {
        tap("Escape");
        choose("MAIN MENU");
    }

    // What the disk would hold if the program were killed now.
    const fs::path& wreck() {
        fs::remove_all(copy_.path());
        fs::copy(folder.path(), copy_.path(), fs::copy_options::recursive);
        return copy_.path();
    }

private:
    Scratch copy_;
};

TEST_F(Unfinished, AGameOfAnyModeThatIsCutOffKeepsItsScoreAndReplayAtTheNextLaunch) {
    for (const char* mode : {"classic", "invaders", "endless", "campaign"}) {
        begin(mode);
        fly(*this, 7);
        tap("Escape");
        tap("Escape");
        const Replay so_far = game().session().replay();

        Rig next(wreck());

        EXPECT_TRUE(next.notices.says("was cut off")) << mode;
        EXPECT_TRUE(encode_replay(load_replay(next.profile.replays->list().at(0).path)) ==
                    encode_replay(so_far))
            << mode;
        EXPECT_EQ(next.profile.scores.get().best({mode}), so_far.result.score);
        EXPECT_GT(so_far.result.score, 0);
        leave();
    }
}

TEST_F(Unfinished, AJournalThatIsCutShortAnywhereGivesTheGameUpToItsLastWholeEntry) {
    begin("classic");
    const fs::path file = files_in(folder / "unfinished", "journal").at(0);
    const std::size_t opening = contents_of(file).size();
    fly(*this, 4);
    const std::string whole = contents_of(file);

    std::set<Ticks> lengths;
    for (std::size_t cut = opening; cut <= whole.size(); ++cut) {
        const std::string bytes = whole.substr(0, cut) + std::string(cut % 2 * 40, '\0');
        const Replay replay = read_journal(bytes, "j", all_modes()).replay;
        if (lengths.insert(replay.result.ticks).second) {
            EXPECT_EQ(first_mismatch(replay), std::nullopt);
        }
    }
    EXPECT_THAT(lengths, testing::ElementsAre(0, seconds(1), seconds(2), seconds(3), seconds(4)));
}

TEST_F(Unfinished, AJournalFollowsARewind) {
    begin("classic", true);
    fly(*this, 5);
    hold("Backspace");
    wait(1.7);
    let_go("Backspace");
    fly(*this, 1);
    shell.handle(AwayEvent{});
    tap("Escape");

    Rig next(wreck());

    EXPECT_TRUE(encode_replay(load_replay(next.profile.replays->list().at(0).path)) ==
                encode_replay(game().session().replay()));
    EXPECT_TRUE(next.profile.scores.get().all().empty());
}

TEST_F(Unfinished, ADamagedJournalIsSetAsideAndANewerOneLeftAlone) {
    folder.write("unfinished/a/journal", "STARSWEEP JOURNAL\x01 and rubbish");
    const auto newer = folder.write("unfinished/b/journal", "STARSWEEP JOURNAL\x63");

    Rig next(folder.path());

    EXPECT_TRUE(next.notices.says("cut short or damaged"));
    EXPECT_TRUE(next.notices.says("version 99, from a newer Starsweep"));
    EXPECT_TRUE(fs::exists(folder / "unfinished/a.damaged"));
    EXPECT_TRUE(fs::exists(newer));
}

TEST_F(Unfinished, AScoreThatCouldNotBeSavedIsSavedAtTheNextLaunch) {
    const auto blocker = folder.write("scores.toml", "version = 99");
    lose_with_200_points();
    fs::remove(blocker);

    EXPECT_EQ(Rig(folder.path()).profile.scores.get().all().at(0).points, 200);
}

TEST_F(Unfinished, ARunGoesOnFromTheVeryTickAsOneGameWithOneScoreAndOneReplay) {
    for (const char* mode : {"campaign", "endless"}) {
        begin(mode);
        context().set(&Settings::game_speed, 50);
        fly(*this, 12);
        context().set(&Settings::game_speed, 100);
        const Replay before = game().session().replay();
        leave();

        Rig next(wreck());
        take_up(next);
        EXPECT_EQ(next.screen(), "Paused");
        next.tap("Escape");
        EXPECT_TRUE(encode_replay(next.game().session().replay()) == encode_replay(before));

        fly(next, 8);
        const Replay after = next.game().session().replay();
        next.shell.close();

        const std::vector<Score> scores = next.profile.scores.get().in({mode});
        ASSERT_EQ(scores.size(), 1U);
        EXPECT_GT(scores[0].points, before.result.score);
        EXPECT_EQ(scores[0].speed, 50);
        EXPECT_TRUE(encode_replay(load_replay(next.profile.replays->list().at(0).path)) ==
                    encode_replay(after));
        EXPECT_EQ(next.profile.replays->list().size(), next.profile.left_runs().size());
    }
}

TEST_F(Unfinished, ThereIsNoGoingBackToWhereARunWasLeft) {
    begin("endless");
    fly(*this, 3);
    leave();
    take_up(*this);
    tap("Escape");
    fly(*this, 3);

    Rig killed(wreck());
    take_up(killed);
    killed.tap("Escape");
    EXPECT_EQ(killed.world().tick(), seconds(6));

    context().set(&Settings::auto_fire, false);
    hold("Up");
    while (screen() != "Results") {
        wait(1);
    }
    choose("MAIN MENU");
    EXPECT_THAT(words(), Not(HasSubstr("RESUME")));
    EXPECT_TRUE(fs::is_empty(folder / "unfinished"));
}

TEST_F(Unfinished, ASecondCopyNeitherRecoversNorTakesUpWhatTheFirstIsPlaying) {
    begin("endless");
    fly(*this, 2);
    leave();
    take_up(*this);
    tap("Escape");
    fly(*this, 2);

    Rig other(folder.path());
    take_up(other);

    EXPECT_FALSE(other.notices.says("was cut off"));
    EXPECT_TRUE(other.notices.says("another copy of the game is playing it"));
    EXPECT_EQ(other.screen(), "Resume");
}

TEST_F(Unfinished, EveryRunWaitsUntilItIsEndedWhichAsksFirst) {
    for (int run = 0; run < 8; ++run) {
        begin("endless");
        wait(0.5);
        leave();
    }

    choose("RESUME");
    EXPECT_THAT(words(), HasSubstr("1 of 2"));
    choose("END");
    EXPECT_EQ(profile.left_runs().size(), 8U);
    choose("SURE?");

    EXPECT_EQ(profile.left_runs().size(), 7U);
    EXPECT_EQ(profile.replays->list().size(), 8U);
}

TEST_F(Unfinished, AModesOwnScreenOffersItsLatestRunAndShowsThatRunsShip) {
    GameOptions options = campaign_options(Difficulty::hard);
    options.ships[0] = &kind_named("lance", all_ships());
    context().open<PlayScreen>(Session(options), PlayOptions{});
    wait(1);
    leave();

    choose("CAMPAIGN");
    EXPECT_THAT(words(), HasSubstr(std::string(options.ships[0]->bomb)));
    choose("RESUME WHERE YOU LEFT");
    wait(1);

    EXPECT_EQ(screen(), "Paused");
}

// Plays game after game, and tells the parent how far the present one has come.
[[noreturn]] void play_until_killed(const fs::path& data, int life, volatile Ticks& progress) {
    Rig rig(data);
    rig.seeds = rig.clock = life * 1000;
    for (std::size_t game = life;; ++game) {
        const Mode& mode = *all_modes()[game % all_modes().size()];
        const World& world = rig.context()
                                 .open<PlayScreen>(Session(options_for(mode, game)), PlayOptions{})
                                 .session()
                                 .world();

        for (const Ticks before = progress; world.tick() < seconds(12) && !world.over();) {
            fly(rig, 0.5);
            progress = before + world.tick();
        }
        rig.context().screens.go_home();
    }
}

TEST(Kills, AtAnyMomentLoseUnderFiveSecondsAndDamageNothing) {
    auto& progress = *static_cast<volatile Ticks*>(
        mmap(nullptr, sizeof(Ticks), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    Random random(1);

    for (int life = 0; life < std::min(20 * soak_factor(), 200); ++life) {
        const Scratch data;
        progress = 0;
        const pid_t child = fork();
        if (child == 0) {
            play_until_killed(data.path(), life, progress);
        }

        for (const Ticks goal = random.whole(1, seconds(30)); progress < goal;) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0);
            std::this_thread::sleep_for(std::chrono::microseconds(random.whole(0, 2000)));
        }
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        Profile profile(data.path(), test_buttons(),
                        [](const std::string& complaint) { ADD_FAILURE() << complaint; });
        profile.recover_games();

        Ticks kept = 0;
        for (const ShelvedReplay& shelved : profile.replays->list()) {
            const Replay replay = load_replay(shelved.path);
            kept += replay.result.ticks;
            EXPECT_EQ(first_mismatch(replay), std::nullopt);
            EXPECT_GE(profile.scores.get().best(table_for(replay.options)), replay.result.score);
        }
        EXPECT_GE(kept, progress - seconds(1)) << "life " << life;
    }
}

}  // namespace
}  // namespace starsweep
