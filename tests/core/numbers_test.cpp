#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/core/random.hpp"
#include "starsweep/core/sine.hpp"
#include "starsweep/core/step_clock.hpp"
#include "starsweep/core/utf8.hpp"

namespace starsweep {
namespace {

using namespace std::chrono_literals;

TEST(Cooldown, IsReadyAtFirstAndAgainAfterExactlyItsDuration) {
    Cooldown cooldown;
    EXPECT_TRUE(cooldown.ready()) << "It has never been started.";

    cooldown.start(2);
    cooldown.tick();
    EXPECT_FALSE(cooldown.ready()) << "One of its two ticks has passed.";

    cooldown.tick();
    EXPECT_TRUE(cooldown.ready()) << "Both of its ticks have passed.";
}

TEST(Cooldown, StopsAtZero) {
    Cooldown cooldown;
    cooldown.start(1);
    cooldown.tick();
    cooldown.tick();
    EXPECT_EQ(cooldown.remaining(), 0) << "It was started at 1, and two ticks have passed.";
}

TEST(Random, GivesSplitMix64sPublishedNumbers) {
    Random random(0);
    EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Random, ARangeIncludesBothEndsAndNothingElse) {
    Random random(5);
    std::set<std::int64_t> seen;
    for (int draw = 0; draw < 200; ++draw) {
        seen.insert(random.whole(-1, 2));
        EXPECT_NEAR(random.real(10, 20), 15, 5);
    }
    EXPECT_EQ(seen, (std::set<std::int64_t>{-1, 0, 1, 2}));
}

TEST(Sine, IsCloseToTheLibrarys) {
    for (int step = -3000; step <= 3000; ++step) {
        const float turns = static_cast<float>(step) / 1000;
        ASSERT_NEAR(sine(turns), std::sin(2 * std::numbers::pi * turns), 1e-5) << turns;
    }
}

TEST(StepClock, A25MillisecondFrameIsThreeTicks) {
    EXPECT_EQ(StepClock().advance(25ms), 3);
}

TEST(StepClock, KeepsWhatIsLeftOverForTheNextFrame) {
    StepClock clock;
    EXPECT_EQ(clock.advance(5ms), 0) << "5 ms is 0.6 of a tick.";
    EXPECT_EQ(clock.advance(5ms), 1) << "That makes 1.2 ticks so far.";
    EXPECT_EQ(clock.advance(5ms), 0) << "That makes 1.8, and one has been played.";
}

TEST(StepClock, NeverDrifts) {
    StepClock clock;
    Ticks ticks = 0;
    for (int frame = 0; frame < 100'000; ++frame) {
        ticks += clock.advance(7ms);
    }
    EXPECT_EQ(ticks, seconds(700)) << "There were 100,000 frames of 7 ms.";
}

TEST(StepClock, ReportsThePartOfATickLeftOver) {
    StepClock clock;
    EXPECT_EQ(clock.advance(12500us), 1);
    EXPECT_FLOAT_EQ(clock.fraction(), 0.5F);
}

TEST(StepClock, CatchesUpAFewTicksOfAStallAndDropsTheRest) {
    StepClock clock;
    EXPECT_EQ(clock.advance(1min), 8);
    EXPECT_EQ(clock.advance(0ms), 0);
    EXPECT_EQ(clock.advance(-1s), 0);
}

TEST(Utf8, TextIsCutBetweenLetters) {
    EXPECT_EQ(first_letters("aé🚀z", 3), "aé🚀");
    EXPECT_EQ(letters_of("é🚀").size(), 2U);
    EXPECT_EQ(code_point("🚀"), U'🚀');
    EXPECT_EQ(letters_of("\x80\x80").size(), 1U);
}

}  // namespace
}  // namespace starsweep
