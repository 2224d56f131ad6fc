#include "starsweep/pilot/autopilot.hpp"

#include <gtest/gtest.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

Result play(const GameOptions& options, const Driver& driver) {
    return result_of(played(options, driver, seconds(600)).world());
}

TEST(Balance, TheExpertWinsBothFormsOfClassic) {
    GameOptions pure = classic_options();
    pure.pure = true;
    EXPECT_EQ(play(pure, Autopilot(Skill::expert, 1)).outcome, Outcome::won);
    EXPECT_EQ(play(classic_options(), Autopilot(Skill::expert, 1)).outcome, Outcome::won);
}

TEST(Autopilot, SeesNothingThatIsOffScreen) {
    const auto game = classic_with_enemies_at({{100, 100}, {100, -51}, {1025, 100}});
    game->step();
    EXPECT_EQ(look_at(*game).threats.size(), 1U);
}

TEST(Autopilot, TheNoviceReactsAQuarterOfASecondLaterThanTheExpert) {
    const auto ticks_to_open_fire = [](Skill skill) {
        const auto game =
            new_game(stage_options("wave = [{ kind = 'mine', path = [[900, 0, 60], [0, 99]] }]"));
        Autopilot pilot(skill, 1);
        while (game->tick() < seconds(1)) {
            game->step(pilot(*game));
        }

        game->spawn<Enemy>(kind_named("courier", enemy_kinds()), Sinking{.home = {360, 200}});
        while (!game->state().input[0].keys.has(Key::fire) && !game->over()) {
            game->step(pilot(*game));
        }
        return game->tick();
    };
    EXPECT_EQ(ticks_to_open_fire(Skill::novice) - ticks_to_open_fire(Skill::expert),
              milliseconds(250));
}

TEST(Autopilot, LeavesAMarkedLaneBeforeItBurns) {
    const auto game = new_game(
        stage_options("wave = [{ kind = 'lancer', health = 99999, path = [[0, 100, 20]] }]"));
    const auto hits = count_of<HeroShot>(*game);
    const auto bombs = count_of<BombDropped>(*game);
    Autopilot pilot(Skill::expert, 1);
    int ticks_burning = 0;
    while (game->tick() < seconds(15)) {
        game->step(pilot(*game));
        ticks_burning +=
            game->first<Beam>() != nullptr && game->first<Beam>()->warning_left() == 0 ? 1 : 0;
    }
    EXPECT_GT(ticks_burning, seconds(4));
    EXPECT_EQ(*hits + *bombs, 0);
}

}  // namespace
}  // namespace starsweep
