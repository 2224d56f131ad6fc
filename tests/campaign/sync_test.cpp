// Going back a few ticks and playing them again, at every tick, must change nothing. It finds any
// state that a copy of the world leaves out.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/engine/messages.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/engine/world_state.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/choices.hpp"
#include "starsweep/game/replay.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/effects/effect_list.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

constexpr Ticks deepest_rollback = 4;

// A tick of the straight run, with the other world's state as it came to that tick.
struct PlayedTick {
    WorldState before;
    Input input;
    std::uint64_t checksum_after = 0;
};

// A world's effects, as they are taken from a list of their own.
struct Hearing {
    explicit Hearing(World& world) : list(world) {}

    void take_before(Ticks end) {
        const std::vector<Effect> more = list.take_before(end);
        heard.insert(heard.end(), more.begin(), more.end());
    }

    EffectList list;
    std::vector<Effect> heard;
};

struct SyncReport {
    std::string fault;  // the first, or nothing
    Result result{};
    std::size_t effects = 0;
};

std::string compare_effects(const std::vector<Effect>& expected, const std::vector<Effect>& heard) {
    const auto [wanted, got] = std::ranges::mismatch(expected, heard);
    if (wanted == expected.end() && got == heard.end()) {
        return "";
    }
    return "the effects differ at tick " +
           std::to_string((got == heard.end() ? wanted : got)->tick);
}

// Plays the last few of those ticks, and says whether each one comes out as it should.
bool plays_alike(World& world, const std::deque<PlayedTick>& recent, Ticks count) {
    return std::all_of(recent.end() - count, recent.end(), [&world](const PlayedTick& tick) {
        world.step(tick.input);
        return checksum(world.state()) == tick.checksum_after;
    });
}

// One world is played straight through, and another beside it with a rollback after each tick.
SyncReport play_with_rollbacks(const GameOptions& options, const Driver& pilot, Ticks longest) {
    const auto straight = new_game(options);
    const auto rolled = new_game(options);
    std::deque<PlayedTick> recent;

    Hearing expected(*straight);
    Hearing at_once(*rolled);  // hears each tick as it is first played
    Hearing settled(*rolled);  // and this, as it is played for the last time

    while (!straight->over() && straight->tick() < longest) {
        const Input input = pilot(*straight);
        straight->step(input);
        const Ticks now = straight->tick();

        recent.push_back({rolled->state(), input, checksum(straight->state())});
        if (std::ssize(recent) > deepest_rollback) {
            recent.pop_front();
        }
        const bool first_alike = plays_alike(*rolled, recent, 1);
        at_once.take_before(now);

        const Ticks depth = 1 + (now - 1) % deepest_rollback;
        rolled->restore((recent.end() - depth)->before);
        if (!first_alike || !plays_alike(*rolled, recent, depth)) {
            return {"the checksums differ by tick " + std::to_string(now)};
        }
        settled.take_before(now - deepest_rollback);
    }

    for (Hearing* hearing : {&expected, &at_once, &settled}) {
        hearing->take_before(straight->tick());
    }
    const std::string fault = compare_effects(expected.heard, at_once.heard);
    return {fault.empty() ? compare_effects(expected.heard, settled.heard) : fault,
            result_of(*straight), expected.heard.size()};
}

Result expect_in_sync(const GameOptions& options, const Driver& pilot,
                      Ticks longest = seconds(3600)) {
    const SyncReport report = play_with_rollbacks(options, pilot, longest);
    EXPECT_EQ(report.fault, "");
    EXPECT_GT(report.effects, 0U);
    return report.result;
}

// After five minutes it lets go of the keys, so that a game which can be lost is played to its end.
Driver tiring_pilot() {
    return [pilot = Autopilot(Skill::novice, 1)](const World& world) mutable {
        return world.tick() < seconds(300) ? pilot(world) : Input{};
    };
}

// Every mode that is played without the campaign's stages, including any that is added later.
void expect_short_games_in_sync(bool pure) {
    for (const Mode* mode : all_modes()) {
        if (!mode->offers(Choice::ship) && (!pure || mode->offers(Choice::pure))) {
            SCOPED_TRACE(mode->name);
            expect_in_sync({.mode = mode, .pure = pure}, tiring_pilot());
        }
    }
}

TEST(Sync, HoldsThroughClassicAndEachArcadeGame) {
    expect_short_games_in_sync(false);
}

TEST(Sync, HoldsThroughEachPureGame) {
    expect_short_games_in_sync(true);
}

TEST(Sync, HoldsThroughAWholeCampaign) {
    EXPECT_EQ(expect_in_sync(campaign_options(), Autopilot(Skill::expert, 1)).outcome,
              Outcome::won);
}

TEST(Sync, HoldsThroughACampaignThatTwoPlayersLose) {
    GameOptions options = campaign_options(Difficulty::expert);
    options.players = 2;
    EXPECT_EQ(expect_in_sync(options, Autopilot(Skill::novice, 1)).outcome, Outcome::lost);
}

TEST(Sync, HoldsThroughFiveMinutesOfEndlessForOnePlayerAndForTwo) {
    GameOptions options = options_for(kind_named("endless", all_modes()), 1);
    for (const std::size_t players : {1U, 2U}) {
        options.players = players;
        EXPECT_GE(expect_in_sync(options, Autopilot(Skill::expert, 1), seconds(300)).stage, 2)
            << players;
    }
}

// Classic, with a listener that counts the shots for itself and acts on every third.
template <void (*Act)(World&, const LaserFired&)>
std::string fault_with_a_counting_listener() {
    Mode mode = *classic_options().mode;
    mode.set_up = [](World& world, const GameOptions& options) {
        classic_options().mode->set_up(world, options);
        world.events().on<LaserFired>(
            [&world, shots = std::make_shared<int>()](const LaserFired& shot) {
                if (++*shots % 3 == 0) {
                    Act(world, shot);
                }
            });
    };
    return play_with_rollbacks({.mode = &mode}, Autopilot(Skill::expert, 1), seconds(20)).fault;
}

void give_a_point(World& world, const LaserFired& /*shot*/) {
    world.add_score(1);
}

void make_a_noise(World& world, const LaserFired& shot) {
    world.events().emit(Noise{"graze", shot.hero});
}

TEST(Sync, IsLostByAListenerThatKeepsStateOfItsOwn) {
    EXPECT_THAT(fault_with_a_counting_listener<give_a_point>(),
                testing::HasSubstr("checksums differ"));
}

TEST(Sync, IsLostEvenIfThatStateDecidesOnlyASound) {
    EXPECT_THAT(fault_with_a_counting_listener<make_a_noise>(),
                testing::HasSubstr("effects differ"));
}

}  // namespace
}  // namespace starsweep
