// Where a tick's effects end up, and the seam through which ticks reach the play screen.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/engine/world_state.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/effect_player.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/play/outcome_recorder.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/effects/effect_list.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

class PlayPieces : public testing::Test, public Rig {
protected:
    std::uintmax_t bytes_saved() {
        std::uintmax_t bytes = 0;
        for (const auto& file : files_in(folder.path(), "")) {
            bytes += std::filesystem::is_regular_file(file) ? std::filesystem::file_size(file) : 0;
        }
        return bytes;
    }
};

// One tick a frame, and each of them twice, as a network game may have to.
class StutteringRunner final : public GameRunner {
public:
    Session& session() override { return session_; }
    float fraction() const override { return 1; }

    void advance(Duration /*elapsed*/, Client& client) override {
        const Input input = client.next_input();
        const WorldState before = session_.world().state();
        session_.world().step(input);
        session_.world().restore(before);
        session_.step(input);
        client.on_new_tick(effects_.take_before(session_.world().tick()));
    }

private:
    Session session_{classic_options()};
    EffectList effects_{session_.world()};
};

TEST_F(PlayPieces, AnotherRunnerIsSteeredHeardAndRecordedAsTheUsualOneIs) {
    context().open<PlayScreen>(std::make_unique<StutteringRunner>(), PlayOptions{});
    shell.update({});
    tap("Space");
    wait(4);
    shell.close();

    EXPECT_EQ(std::ranges::count(sounds, "shot"), 1);
    EXPECT_EQ(std::ranges::count(sounds, "wave-start"), 1);
    EXPECT_EQ(profile.scores.get().all().at(0).points, 100);
}

TEST_F(PlayPieces, ARingOfBulletsIsOneSound) {
    const std::vector<Effect> ring(20, {7, SoundCue{.name = "enemy-shot", .limited = true}});

    EffectPlayer(context()).play_sounds(ring);

    EXPECT_THAT(sounds, testing::ElementsAre("enemy-shot"));
}

TEST_F(PlayPieces, ASavePointWritesTheJournalAtOnce) {
    Session session(classic_options());
    PlayOptions options;
    OutcomeRecorder recorder(context(), session, options);
    const std::uintmax_t before = bytes_saved();

    session.step({});
    recorder.on_new_tick({});
    EXPECT_EQ(bytes_saved(), before);

    session.step({});
    recorder.on_new_tick(std::vector<Effect>{{1, SavePoint{}}});
    EXPECT_GT(bytes_saved(), before);
}

TEST_F(PlayPieces, TheViewerIsHeardAtDoubleSpeedAndNoFaster) {
    context().open<ViewerScreen>(played(classic_options(), fidget(1), seconds(20)).replay());
    tap("=");
    wait(1);
    EXPECT_GT(std::ranges::count(sounds, "shot"), 0);

    tap("=");
    sounds.clear();
    wait(1);
    EXPECT_TRUE(sounds.empty());
}

}  // namespace
}  // namespace starsweep
