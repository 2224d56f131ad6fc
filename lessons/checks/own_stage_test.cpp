// The checks of the stage that a student writes.
#include <gtest/gtest.h>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/platform/pictures.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class YourStage : public testing::Test {
protected:
    void SetUp() override {
        try {
            stage = load_stage("stages/mine.toml", Difficulty::normal, check_picture);
        } catch (const FileError& error) {
            FAIL() << error.what();
        }
    }

    template <class Test>
    bool has_an_entrance(Test test) const {
        return std::ranges::any_of(stage->entrances, test);
    }

    SharedStage stage;
};

TEST_F(YourStage, ItHasNoErrorsAndAtLeastFourWaves) {
    EXPECT_GE(stage->waves, 4);
}

TEST_F(YourStage, OneWaveIsOfHornets) {
    const bool has_hornets =
        has_an_entrance([](const Entrance& one) { return one.wave->kind.name == "hornet"; });
    EXPECT_TRUE(has_hornets);
}

TEST_F(YourStage, OneWaveDropsAPickup) {
    const bool has_a_drop =
        has_an_entrance([](const Entrance& one) { return one.drop != nullptr; });
    EXPECT_TRUE(has_a_drop);
}

TEST_F(YourStage, ItEndsWithABossOfAtLeastTwoPhases) {
    const EnemyKind& last = stage->entrances.back().wave->kind;
    EXPECT_GE(last.phases.size(), 2U) << "The last enemy to appear is the " << last.name << '.';
}

TEST_F(YourStage, TheExpertAutopilotCanWinItInFiveMinutes) {
    const GameOptions options{
        .mode = &kind_named("campaign", all_modes()), .stages = {stage}, .chosen_stage = true};
    const auto game = spotlit_game(options);

    const auto wrecks = count_of<WreckBurst>(*game);

    const Driver pilot = Autopilot(Skill::expert, options.seed);
    while (!game->over() && game->tick() < seconds(300)) {
        game->step(pilot(*game));
    }

    EXPECT_EQ(game->outcome(), Outcome::won)
        << "That is after " << game->tick() / ticks_per_second << " seconds.";
    EXPECT_GT(*wrecks, 0) << "No boss was destroyed. A phase ends after 25 seconds, and after the "
                             "last the boss flees. Give it less health.";
}

}  // namespace
}  // namespace starsweep
