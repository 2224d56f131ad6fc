// What each version has stored must open, whole, in every later one. Never rewrite those files.
#include <gtest/gtest.h>

#include "starsweep/files/profile/profile.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/ship.hpp"

#include "support/rig.hpp"

namespace starsweep {
namespace {

class StoredByVersion010 : public testing::Test {
protected:
    Profile open() {
        return {copy.path(), test_buttons(),
                [](const std::string& complaint) { ADD_FAILURE() << complaint; }};
    }

    void SetUp() override {
        std::filesystem::copy(source_folder / "tests/released/0.1.0", copy.path(),
                              std::filesystem::copy_options::recursive);
    }

    Scratch copy;
};

TEST_F(StoredByVersion010, EverySettingOpens) {
    Settings expected{.fullscreen = true,
                      .vsync = false,
                      .renderer = Renderer::cpu,
                      .frame_counter = true,
                      .window_width = 1600,
                      .window_height = 900,
                      .music_volume = 30,
                      .effects_volume = 80,
                      .game_speed = 70,
                      .auto_fire = true,
                      .shake = false,
                      .flashes = false,
                      .rumble = false,
                      .name = "ZOË"};
    expected.bindings.bind({1, Action::fire, 0}, "Space");
    expected.bindings.bind({0, Action::bomb, 2}, "left");
    expected.bindings.bind({0, Action::focus, 3}, "a");

    EXPECT_TRUE(open().settings.get() == expected);
}

TEST_F(StoredByVersion010, EveryScoreOpens) {
    const std::vector<Score> expected{
        {{"campaign", Difficulty::hard, 2},
         "ZOË",
         5'000'000'000,
         6,
         100,
         "2027-01-02-101500-9f3c",
         77},
        {{"endless", Difficulty::normal, 1, false, 20270102},
         "A \"B\"",
         84'300,
         3,
         70,
         "2027-01-02-103000-0a1b"},
        {{"classic", Difficulty::normal, 1, true}, "PILOT", 2500, 1, 100, "2027-01-02-104500-77e0"},
    };

    EXPECT_TRUE(open().scores.get().all() == expected);
}

TEST_F(StoredByVersion010, AllProgressOpens) {
    const Progress progress = open().progress.get();
    EXPECT_TRUE(progress.reached == (Place{4, 3}));
    EXPECT_EQ(progress.ranks.size(), 2U);
    EXPECT_EQ(progress.ranks.at({2, Difficulty::hard}), Rank::s);

    const std::vector<SavedRun> runs = progress.runs_at(Difficulty::hard, 2);
    ASSERT_EQ(runs.size(), 1U);
    const SavedRun* run = runs.data();
    EXPECT_EQ(run->ships[0]->name, "lance");
    EXPECT_EQ(run->ships[1]->name, "drones");
    EXPECT_TRUE(run->start ==
                (Start{{3, 1}, {{{4, 5, 2}, {1, 3, 0}}}, 310'000, {300, 280, 95, 41, 2}, 1, 77}));
}

TEST_F(StoredByVersion010, AReplayOfEachModeOpensAndPlaysTheSame) {
    std::vector<std::string> modes;
    for (const ShelvedReplay& shelved : open().replays->list()) {
        const Replay replay = load_replay(shelved.path);
        modes.emplace_back(replay.options.mode->name);

        EXPECT_EQ(replay.options.mode->name, shelved.id);
        EXPECT_EQ(replay.options.seed, 2027U);
        EXPECT_EQ(replay.result.ticks, seconds(20));
        EXPECT_GT(replay.result.score, 0);
        EXPECT_GT(replay.tape.changes().size(), 10U);
        EXPECT_FALSE(first_mismatch(replay)) << shelved.id;
    }

    EXPECT_EQ(modes, (std::vector<std::string>{"runner", "invaders", "endless", "classic", "catch",
                                               "campaign"}));
}

}  // namespace
}  // namespace starsweep
