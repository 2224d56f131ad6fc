// Whole games of the arcade modes.
#include <bitset>
#include <cstdint>
#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/runner/obstacle.hpp"
#include "starsweep/game/modes/runner/runner.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

// The moments of a jump, with 0 for standing.
using Poses = std::bitset<jump_time>;

Poses poses_hit_by(const Rect& obstacle) {
    Poses hit;
    for (Ticks time = 0; time < jump_time; ++time) {
        const float feet = ground_level - jump_height(time);
        hit[time] = feet > obstacle.top && feet - runner_size.height < obstacle.bottom;
    }
    return hit;
}

// Follows every way of jumping at once, through the real game's obstacles. A player gets only
// every third tick to press on, so no way through may need perfect timing.
bool passable(std::uint64_t seed, std::map<float, Poses>& hit_by_top) {
    const auto game = new_game({.mode = &kind_named("runner", all_modes()), .seed = seed});
    game->first<Runner>()->make_safe(seconds(999));

    Poses alive = 1;
    game->events().on<TickEnded>([&](const TickEnded&) {
        const bool standing = alive[0] || alive[jump_time - 1];
        alive[0] = alive[0] && game->tick() % 3 == 0;
        alive <<= 1;
        alive[0] = standing;

        const Obstacle* obstacle = game->first<Obstacle>();
        for (ObjectId id = obstacle != nullptr ? obstacle->id() : 0;
             obstacle != nullptr && obstacle->position().x < 90;
             obstacle = game->find<Obstacle>(++id)) {
            const Rect box = obstacle->bounds();
            if (box.right > 50) {
                alive &= ~(hit_by_top.contains(box.top) ? hit_by_top[box.top]
                                                        : hit_by_top[box.top] = poses_hit_by(box));
            }
        }
    });

    // By then it is at its top speed.
    run(*game, seconds(275));
    return alive.any() && game->score() > 100;
}

class RunnerSeeds : public testing::TestWithParam<int> {};

TEST_P(RunnerSeeds, NeverMakeAnObstacleThatCannotBePassed) {
    std::map<float, Poses> hit_by_top;
    for (int seed = 1; seed <= 250; ++seed) {
        ASSERT_TRUE(passable(250 * GetParam() + seed, hit_by_top)) << 250 * GetParam() + seed;
    }
}

INSTANTIATE_TEST_SUITE_P(AThousand, RunnerSeeds, testing::Range(0, 4));

TEST(ArcadeBalance, DoingNothingLosesAndTheExpertFarOutscoresIt) {
    for (const Mode* mode : all_modes()) {
        for (std::uint64_t seed = 1; seed <= 5 && mode->arcade; ++seed) {
            const GameOptions options{.mode = mode, .seed = seed};
            const Session idle =
                played(options, [](const World&) { return Input{}; }, seconds(300));
            const Session expert = played(options, Autopilot(Skill::expert, seed), seconds(300));

            EXPECT_EQ(idle.world().outcome(), Outcome::lost) << mode->name << seed;
            EXPECT_GT(expert.world().score(), 20 * (idle.world().score() + 2))
                << mode->name << seed;
        }
    }
}

TEST(ArcadeBalance, TheExpertPlaysEachPureGameWithoutFault) {
    for (const auto& [name, score] : {std::pair{"invaders", 550}, {"runner", 83}, {"catch", 48}}) {
        const GameOptions options{.mode = &kind_named(name, all_modes()), .pure = true};
        EXPECT_EQ(played(options, Autopilot(Skill::expert, 1), seconds(120)).world().score(), score)
            << name;
    }
}

}  // namespace
}  // namespace starsweep
