#include <set>

#include <gtest/gtest.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/playback.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

// The checksum before each tick of a replay, and after the last.
std::vector<std::uint64_t> checksums_of(const Replay& replay) {
    const auto world = new_game(replay.options);
    std::vector<std::uint64_t> sums{checksum(world->state())};
    while (world->tick() < replay.result.ticks) {
        world->step(replay.tape.at(world->tick()));
        sums.push_back(checksum(world->state()));
    }
    return sums;
}

TEST(Rewind, ToAnyTickAndReplayingTheSameKeysReachesTheSameChecksum) {
    for (const Mode* mode : all_modes()) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Session session = played(options_for(*mode, seed), fidget(seed), seconds(25), true);
            const Replay first_time = session.replay();
            const auto sums = checksums_of(first_time);

            Random random(seed);
            for (int trip = 0; trip < 4; ++trip) {
                const Ticks tick = random.whole(0, first_time.result.ticks);
                session.rewind_to(tick);
                ASSERT_EQ(checksum(session.world().state()), sums[tick])
                    << mode->name << seed << ' ' << tick;

                while (session.world().tick() < first_time.result.ticks) {
                    session.step(first_time.tape.at(session.world().tick()));
                }
                ASSERT_TRUE(session.replay() == first_time) << mode->name << seed << ' ' << tick;
            }
        }
    }
}

TEST(Rewind, LeavesAReplayOfOnlyWhatFinallyHappened) {
    Session session = played(classic_options(), fidget(1), seconds(10), true);
    session.rewind_to(seconds(3) + 7);
    for (Ticks tick = 0; tick < seconds(2); ++tick) {
        session.step(holding({Key::left}));
    }

    EXPECT_EQ(session.replay().result.ticks, seconds(5) + 7);
    EXPECT_EQ(first_mismatch(session.replay()), std::nullopt);
}

TEST(Rewind, ReachesThirtySecondsBackInPracticeAndNowhereOtherwise) {
    const Driver hiding = [](const World&) { return holding({Key::left}); };
    Session practice = played(classic_options(), hiding, seconds(31), true);
    Session ranked = played(classic_options(), hiding, seconds(31));

    practice.rewind_to(0);
    ranked.rewind_to(0);

    EXPECT_EQ(practice.world().tick(), seconds(1));
    EXPECT_EQ(ranked.world().tick(), seconds(31));
}

TEST(Playback, SeeksToAnyTickAndMarksDeaths) {
    const Replay replay = played(classic_options(), fidget(2), seconds(60)).replay();
    const auto sums = checksums_of(replay);
    Playback playback(replay);
    playback.wait_for_index();

    Random random(1);
    for (int jump = 0; jump < 40; ++jump) {
        const Ticks tick = random.whole(0, replay.result.ticks);
        playback.seek(tick);
        ASSERT_EQ(checksum(playback.world().state()), sums[tick]) << tick;
    }
    EXPECT_GT(replay.result.deaths, 0);
    EXPECT_EQ(std::ssize(playback.index().deaths), replay.result.deaths);
    EXPECT_EQ(playback.index().mismatch, std::nullopt);
}

TEST(Playback, CanBeTakenOverAsPracticeThatRewindsAndRecords) {
    Playback playback(played(classic_options(), fidget(3), seconds(12)).replay());
    playback.wait_for_index();
    playback.seek(seconds(8) + 5);

    Session session = playback.begin_take_over(playback.world().tick());
    while (session.world().tick() < playback.world().tick()) {
        session.step(playback.replay().tape.at(session.world().tick()));
    }
    EXPECT_EQ(checksum(session.world().state()), checksum(playback.world().state()));
    EXPECT_TRUE(session.practice());

    session.rewind_to(seconds(2));
    session.step(holding({Key::fire}));
    EXPECT_EQ(session.world().tick(), seconds(2) + 1);
    EXPECT_EQ(first_mismatch(session.replay()), std::nullopt);
}

TEST(Verifying, NamesTheFirstCheckpointAfterAChangedInput) {
    const Driver still = [](const World&) { return Input{}; };
    Replay replay = played(classic_options(), still, seconds(10)).replay();

    replay.tape.record(seconds(4) + 10, holding({Key::left}));

    EXPECT_EQ(first_mismatch(replay), seconds(5));
}

TEST(Verifying, CatchesAChangedScoreOrLength) {
    const Replay honest = played(classic_options(), fidget(1), seconds(60)).replay();
    ASSERT_NE(honest.result.outcome, Outcome::running);
    Replay richer = honest;
    Replay longer = honest;

    richer.result.score += 100;
    longer.result.ticks += 1;

    EXPECT_EQ(first_mismatch(honest), std::nullopt);
    EXPECT_EQ(first_mismatch(richer), honest.result.ticks);
    EXPECT_EQ(first_mismatch(longer), honest.result.ticks);
}

// These were recorded by an optimised GCC build. Any other build must reach the same checksums.
TEST(RecordedGames, OfEveryModeStillVerify) {
    std::set<const Mode*> modes;
    for (const auto& file : files_in(source_folder / "tests/replays", ".replay")) {
        const Replay replay = load_replay(file);
        EXPECT_EQ(first_mismatch(replay), std::nullopt) << file;
        modes.insert(replay.options.mode);
    }
    EXPECT_EQ(modes.size(), all_modes().size());
}

}  // namespace
}  // namespace starsweep
