#include <gtest/gtest.h>

#include "starsweep/game/kinds.hpp"
#include "starsweep/game/player/powers.hpp"

namespace starsweep {
namespace {

class CaughtPowers : public testing::Test {
protected:
    void wait(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            powers.tick();
        }
    }

    const PowerUpKind& shield = kind_named("shield", power_up_kinds());
    const PowerUpKind& rapid_fire = kind_named("rapid_fire", power_up_kinds());
    Powers powers;
};

TEST_F(CaughtPowers, EachCountsDownFromItsKindsDuration) {
    powers.add(shield);
    EXPECT_EQ(powers.remaining(shield), 960) << "A shield lasts 8 seconds, of 120 ticks each.";

    wait(100);
    powers.add(rapid_fire);
    wait(10);
    EXPECT_EQ(powers.remaining(shield), 850);
    EXPECT_EQ(powers.remaining(rapid_fire), 950);
}

TEST_F(CaughtPowers, ASecondOfAKindStartsItsTimeAfresh) {
    powers.add(shield);
    wait(500);
    powers.add(shield);

    EXPECT_EQ(powers.remaining(shield), 960);
}

TEST_F(CaughtPowers, RunningOutIsReportedOnceInTheTickThatItHappens) {
    powers.add(shield);
    powers.add(rapid_fire);
    wait(958);

    EXPECT_FALSE(powers.tick()) << "Two powers each have a tick left.";
    EXPECT_TRUE(powers.tick()) << "That was their last tick.";
    EXPECT_FALSE(powers.tick()) << "They should have been removed by now.";
}

TEST_F(CaughtPowers, RapidFireSetsTheFireRateToThreeUntilItRunsOut) {
    powers.add(rapid_fire);
    EXPECT_EQ(powers.perks().fire_rate, 3);

    wait(960);
    EXPECT_EQ(powers.perks().fire_rate, 1);
}

}  // namespace
}  // namespace starsweep
