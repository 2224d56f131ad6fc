// Saving while the process is killed, the disk is full, or another process saves too.
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "starsweep/files/profile/profile.hpp"

#include "support/rig.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

class HardTimes : public testing::Test {
protected:
    Profile open() {
        return {folder.path(), test_buttons(), [this](const std::string& text) { said += text; }};
    }

    // Scores go to `tables` tables by turns, each higher than the last.
    static void add(Profile& profile, int points, int tables) {
        const Score score{.table = {std::to_string(points % tables)}, .points = points};
        profile.scores.change([score](Scores& scores) { scores.add(score); });
    }

    static pid_t in_another_process(const std::function<bool()>& work) {
        const pid_t child = fork();
        if (child == 0) {
            _exit(work() ? 0 : 1);
        }
        return child;
    }

    static bool succeeds(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status == 0;
    }

    // The hardship must be reported, must not stop the game, and must leave the file as it was.
    void expect_harmless(const std::function<bool()>& hardship) {
        const std::string before = contents_of(folder / "scores.toml");
        EXPECT_TRUE(succeeds(in_another_process([&] {
            const bool began = hardship();
            Profile profile = open();
            add(profile, 2, 1);
            return began && said.find("Cannot save") != std::string::npos &&
                   profile.scores.get().all().size() == 2;
        })));
        EXPECT_EQ(contents_of(folder / "scores.toml"), before);
        EXPECT_EQ(files_in(folder.path(), "").size(), 1U);
    }

    Scratch folder;
    std::string said;
};

TEST_F(HardTimes, TwoHundredKillsDuringSavingNeverLoseASavedScore) {
    auto* saved = static_cast<volatile int*>(
        mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    Random random(1);
    int killed_mid_write = 0;

    for (int kills = 0; kills < 200; ++kills) {
        const int before = *saved;
        const pid_t child = in_another_process([&] {
            Profile profile = open();
            for (int points = static_cast<int>(profile.scores.get().best({"0"})) + 1;
                 profile.scores.all_saved(); ++points) {
                add(profile, points, 1);
                *saved = points;
            }
            return false;
        });
        while (*saved == before) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random.whole(0, 8000)));
        kill(child, SIGKILL);
        succeeds(child);

        // Each save clears away what the kill before it left.
        const auto drafts = static_cast<int>(files_in(folder.path(), ".part").size());
        ASSERT_LE(drafts, 1);
        killed_mid_write += drafts;

        const std::vector<Score> kept = open().scores.get().all();
        ASSERT_EQ(said, "");
        ASSERT_GE(kept.at(0).points, *saved);
        ASSERT_EQ(std::ssize(kept), std::min<std::int64_t>(kept[0].points, 10));
        ASSERT_EQ(kept.back().points, kept[0].points - std::ssize(kept) + 1);
    }
    EXPECT_GT(killed_mid_write, 0);
}

TEST_F(HardTimes, TwoProcessesSavingAtOnceBothKeepEveryScore) {
    const auto saver = [this](int first) {
        return in_another_process([this, first] {
            Profile profile = open();
            for (int points = first; points < first + 20; ++points) {
                add(profile, points, 100);
            }
            return profile.scores.all_saved();
        });
    };
    const pid_t one = saver(1);
    const pid_t other = saver(21);

    EXPECT_TRUE(succeeds(one));
    EXPECT_TRUE(succeeds(other));
    EXPECT_EQ(open().scores.get().all().size(), 40U);
}

TEST_F(HardTimes, TwoProcessesWritingOneFileWithNoLockBothSucceedAndNeverMix) {
    const auto writer = [this](char letter) {
        return in_another_process([this, letter] {
            bool whole = true;
            for (int round = 0; round < 100 && whole; ++round) {
                const std::string text(50'000, letter);
                whole = error_of([&] { write_file(folder / "a", text); }) == "nothing thrown";
                const std::string found = contents_of(folder / "a");
                whole = whole && found == std::string(text.size(), found[0]);
            }
            return whole;
        });
    };
    const pid_t one = writer('x');
    const pid_t other = writer('y');

    EXPECT_TRUE(succeeds(one));
    EXPECT_TRUE(succeeds(other));
    EXPECT_EQ(files_in(folder.path(), "").size(), 1U);
}

TEST_F(HardTimes, AFileNeverTakesThePlaceOfAClosedStandardStream) {
    EXPECT_TRUE(succeeds(in_another_process([this] {
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            close(stream);
        }
        guard_standard_streams();
        return creat((folder / "a").c_str(), 0600) > STDERR_FILENO &&
               write(STDOUT_FILENO, "x", 1) < 0;
    })));
}

TEST_F(HardTimes, AReadOnlyFolderIsReportedAndUndamaged) {
    Profile profile = open();
    add(profile, 1, 1);
    fs::permissions(folder / "scores.toml", static_cast<fs::perms>(0644));
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));

    // Permissions mean nothing to root.
    constexpr uid_t nobody = 65534;
    expect_harmless([] { return geteuid() != 0 || setuid(nobody) == 0; });
}

TEST_F(HardTimes, AFullDiskIsReportedAndDamagesNothing) {
    Profile profile = open();
    add(profile, 1, 1);

    expect_harmless([] {
        const rlimit room{40, 40};
        return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &room) == 0;
    });
}

}  // namespace
}  // namespace starsweep
