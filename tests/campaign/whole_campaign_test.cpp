// What the campaign has in it, and whole runs of it. scripts/balance plays many more.
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "starsweep/engine/world.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/attack.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/replay.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

Result play(const GameOptions& options, const Driver& driver) {
    return result_of(played(options, driver, seconds(3600)).world());
}

void collect_sprites(const EnemyKind& kind, std::set<std::string>& sprites) {
    sprites.insert(kind.sprite);
    for (const std::vector<Attack>* attacks : {&kind.attacks, &kind.parting_shots}) {
        for (const Attack& attack : *attacks) {
            if (attack.launches) {
                collect_sprites(*attack.launches, sprites);
            }
        }
    }
}

TEST(TheCampaign, HasSixStagesEachWithItsOwnSkyMusicStoryAndTwoBosses) {
    std::set<std::string> skies;
    std::set<std::string> tunes;
    std::set<std::string> sprites;
    std::size_t phases = 0;

    for (const SharedStage& stage : campaign_options().stages) {
        skies.insert(stage->backdrop);
        tunes.insert(stage->music);
        phases += boss_phases(*stage).size();
        EXPECT_GE(stage->story.size(), 3U);
        EXPECT_GE(stage->entrances.back().wave->kind.phases.size(), 3U);

        int bosses = 0;
        for (const Entrance& entrance : stage->entrances) {
            !entrance.wave->kind.is_boss() ? collect_sprites(entrance.wave->kind, sprites)
                                           : void(++bosses);
        }
        EXPECT_EQ(bosses, 2) << stage->name;
    }

    EXPECT_EQ(skies.size(), 6U);
    EXPECT_EQ(tunes.size(), 6U);
    EXPECT_GE(sprites.size(), 24U);
    EXPECT_GE(phases, 20U);
}

TEST(TheCampaign, CanBeBegunAtEveryPhaseOfEveryBoss) {
    for (int stage = 1; stage <= 6; ++stage) {
        const std::vector<BossPhase> phases = boss_phases(*one_stage(stage).stages[0]);
        for (int phase = 1; phase <= std::ssize(phases); ++phase) {
            const auto world = new_game(one_stage(stage, Difficulty::normal, phase));
            run(*world, seconds(2));

            ASSERT_NE(boss_in(*world), nullptr);
            EXPECT_EQ(boss_in(*world)->phase(), phases[phase - 1].phase);
            EXPECT_EQ(world->first<Director>()->phase_reached(), phase);
            EXPECT_EQ(world->stage().number, stage);
        }
    }
}

TEST(Balance, TheExpertWinsOnNormalWithEachShipAndEachStageTakesItsTime) {
    for (const Ship* ship : all_ships()) {
        GameOptions options = campaign_options();
        options.ships[0] = ship;
        Session session(options);
        const World& world = session.world();
        session.world().events().on<StageCleared>([&](const StageCleared&) {
            EXPECT_NEAR(in_seconds(world.tick() - world.stage().began), 195, 45)
                << ship->name << world.stage().number;
        });

        for (Autopilot pilot(Skill::expert, 1); !world.over();) {
            session.step(pilot(world));
        }
        EXPECT_EQ(world.outcome(), Outcome::won) << ship->name;
        EXPECT_NEAR(in_seconds(world.tick()) / 60, 22, 6) << ship->name;
    }
}

TEST(Balance, TheNoviceWinsMostlyOnEasyAndNeverOnExpert) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        wins += play(campaign_options(Difficulty::easy, seed), Autopilot(Skill::novice, seed))
                            .outcome == Outcome::won
                    ? 1
                    : 0;
        EXPECT_EQ(play(campaign_options(Difficulty::expert, seed), Autopilot(Skill::novice, seed))
                      .outcome,
                  Outcome::lost);
    }
    EXPECT_GE(wins, 2);
}

TEST(Balance, AShipThatSitsStillAndFiresLosesInTheFirstStage) {
    const Result result =
        play(campaign_options(), [](const World&) { return holding({Key::fire}); });
    EXPECT_EQ(result.outcome, Outcome::lost);
    EXPECT_EQ(result.stage, 1);
}

TEST(RecordedGames, IncludeAWholeCampaignWonByTwoPlayers) {
    const Replay replay = load_replay(source_folder / "tests/replays/campaign-two-players.replay");
    EXPECT_EQ(replay.options.players, 2U);
    EXPECT_EQ(replay.result.stage, 6);
    EXPECT_EQ(replay.result.outcome, Outcome::won);
}

TEST(TheCampaign, BeginsAtTheLastPhaseIfTheOneAskedForHasBeenEditedAway) {
    EXPECT_EQ(one_stage(2, Difficulty::normal, 99).start.place.phase, 5);
}

}  // namespace
}  // namespace starsweep
