// However long a tick takes, a frame plays only those for which it has time.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/engine/messages.hpp"
#include "starsweep/engine/tape.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/engine/world_state.hpp"
#include "starsweep/files/content/stage_watcher.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/replay.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/screens/play/demo_screen.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using namespace std::chrono_literals;

// A mode's set-up is a plain function, and so has nowhere else to count. The viewer's second thread
// counts apart.
Ticks& ticks_on_this_thread() {
    thread_local Ticks count = 0;
    return count;
}

void set_up_and_count_ticks(World& world, const GameOptions& options) {
    kind_named(options.mode->name, all_modes()).set_up(world, options);
    world.events().on<TickEnded>([](const TickEnded&) { ++ticks_on_this_thread(); });
}

// Its clock moves only when a tick is played.
class HeavyGame : public testing::Test, public Rig {
protected:
    ~HeavyGame() override { shell.close(); }

    Duration now() const override { return ticks_on_this_thread() * tick_cost; }

    GameOptions counted(GameOptions options) {
        mode = *options.mode;
        mode.set_up = set_up_and_count_ticks;
        options.mode = &mode;
        return options;
    }

    void practise_for(Ticks ticks) {
        context().open<PlayScreen>(played(counted(classic_options()), fidget(1), ticks, true),
                                   PlayOptions{});
    }

    const World& watch(Ticks length) {
        const auto& viewer = context().open<ViewerScreen>(
            played(counted(classic_options()), fidget(1), length).replay());
        viewer.playback().wait_for_index();
        shell.update({});
        return viewer.playback().world();
    }

    // Gives the most ticks that one of the frames played, with the key that came before it.
    Ticks frames(int count, const std::string& key = "") {
        Ticks most = 0;
        for (int frame = 0; frame < count; ++frame) {
            const Ticks before = ticks_on_this_thread();
            if (frame == 0 && !key.empty()) {
                tap(key);
            }
            shell.update(16'666'668ns);
            most = std::max(most, ticks_on_this_thread() - before);
        }
        return most;
    }

    static std::uint64_t straight_checksum(Ticks tick) {
        return checksum(played(classic_options(), fidget(1), tick).world().state());
    }

    Mode mode{};
    Duration tick_cost = 60ms;
};

TEST_F(HeavyGame, PlaySlowsAndOwesNothingOnceItIsLightAgain) {
    practise_for(0);
    EXPECT_EQ(frames(10), 1);
    EXPECT_EQ(world().tick(), 10);

    tick_cost = 1ms;
    EXPECT_EQ(frames(10), 2);
    EXPECT_EQ(world().tick(), 30);
}

TEST_F(HeavyGame, ARewindKeepsItsPaceAndEndsOnTheRightTick) {
    practise_for(seconds(5));

    hold("Backspace");
    EXPECT_EQ(frames(50), 1);
    let_go("Backspace");
    tap("F3");
    EXPECT_EQ(frames(70, "F5"), 1);

    EXPECT_EQ(world().tick(), seconds(5) - 150);
    EXPECT_EQ(checksum(world().state()), straight_checksum(seconds(5) - 150));
    EXPECT_EQ(first_mismatch(game().session().replay()), std::nullopt);
}

TEST_F(HeavyGame, ATickBackIsDrawnOnItsWayAndIsSilent) {
    practise_for(seconds(5));
    tap("F3");

    EXPECT_EQ(frames(40, "F6"), 1);
    EXPECT_TRUE(shell.wants_frame());
    EXPECT_EQ(frames(60, "F6"), 1);

    EXPECT_EQ(checksum(world().state()), straight_checksum(seconds(5) - 2));
    EXPECT_FALSE(shell.wants_frame());
    EXPECT_TRUE(sounds.empty());
}

TEST_F(HeavyGame, TheViewerAtSixteenTimesPlaysWhatFitsInAFrame) {
    watch(seconds(5));
    for (int presses = 0; presses < 4; ++presses) {
        tap("=");
    }

    tick_cost = 10ms;
    EXPECT_EQ(frames(10), 3);
}

TEST_F(HeavyGame, SeeksAddUpAndArriveOverManyFrames) {
    const World& shown = watch(seconds(12));
    tap("Space");
    sounds.clear();

    EXPECT_EQ(frames(10, "PageDown"), 1);
    EXPECT_EQ(frames(10, "PageDown"), 1);
    EXPECT_EQ(frames(130, ","), 1);

    EXPECT_EQ(checksum(shown.state()), straight_checksum(seconds(10) - 1));
    EXPECT_TRUE(sounds.empty());
}

TEST_F(HeavyGame, TakingOverArrivesOverManyFramesAndCanStillRewind) {
    watch(seconds(8));
    tap("Space");
    frames(130, "PageDown");

    const Ticks before = ticks_on_this_thread();
    choose("TAKE OVER");
    EXPECT_EQ(ticks_on_this_thread(), before);
    EXPECT_EQ(frames(seconds(6)), 1);

    EXPECT_EQ(checksum(world().state()), straight_checksum(seconds(5)));
    EXPECT_EQ(game().session().earliest(), 0);
}

TEST_F(HeavyGame, AReloadArrivesOverManyFramesThoughTheStageIsSavedAgainOnTheWay) {
    int saves = 0;
    const auto save = [&](const std::string& kind) {
        auto file = folder.write("heavy.toml",
                                 "wave = [{ after = 0, path = 'hover', kind = '" + kind + "' }]");
        std::filesystem::last_write_time(
            file, std::filesystem::file_time_type() + std::chrono::seconds(++saves));
        return file;
    };
    const auto file = save("courier");
    GameOptions options = counted(campaign_options());
    options.stages = {load_stage(file, Difficulty::normal)};
    const auto sidestep = [](const World&) { return holding({Key::left}); };
    context().open<PlayScreen>(
        played(options, sidestep, seconds(2), true),
        PlayOptions{.wait = true,
                    .watcher = std::make_shared<StageWatcher>(file, options.stages[0],
                                                              Difficulty::normal, ImageCheck())});
    const Tape keys = game().session().tape();

    save("mine");
    EXPECT_EQ(frames(60), 1);
    save("sniper");
    EXPECT_EQ(frames(300), 1);

    EXPECT_EQ(world().tick(), seconds(2));
    EXPECT_EQ(world().first<Enemy>()->kind().name, "sniper");
    EXPECT_EQ(game().session().tape(), keys);
}

// The demo chooses its own mode, so here the time passes whenever the clock is read.
struct HurriedRig : Rig {
    Duration now() const override { return ++readings * 60ms; }
    mutable int readings = 0;
};

TEST(HeavyDemo, SlowsAndSoLastsLonger) {
    HurriedRig rig;
    rig.context().open<DemoScreen>();

    // Each of these frames is worth 8 ticks, and 1,200 of them more than the whole demo.
    for (int frame = 0; frame < 1200; ++frame) {
        rig.shell.update(StepClock::longest_frame);
    }

    EXPECT_EQ(rig.screen(), "Demo");
}

}  // namespace
}  // namespace starsweep
