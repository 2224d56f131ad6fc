#include "starsweep/pilot/autopilot.hpp"

#include <map>

#include <gtest/gtest.h>

#include "starsweep/game/boss.hpp"
#include "starsweep/game/director.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/wreck.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

Result play(const GameOptions& options, const Driver& driver) {
    return result_of(played(options, driver, seconds(600)).world());
}

// Nine in ten; and of the two seeds that the short form plays, both.
void expect_wins(Skill skill, Difficulty difficulty) {
    const int seeds = 2 * soak_factor();
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= static_cast<std::uint64_t>(seeds); ++seed) {
        const Result result = play(campaign_options(difficulty, seed), Autopilot(skill, seed));
        wins += result.outcome == Outcome::won ? 1 : 0;
        EXPECT_LE(result.ticks, seconds(240));
        EXPECT_TRUE(result.outcome == Outcome::lost || result.ticks >= seconds(150));
    }
    EXPECT_GE(wins * 10, seeds * 9);
}

TEST(Balance, TheExpertWinsOnNormal) {
    expect_wins(Skill::expert, Difficulty::normal);
}

TEST(Balance, TheNoviceWinsOnEasy) {
    expect_wins(Skill::novice, Difficulty::easy);
}

TEST(Balance, AShipThatSitsStillAndFiresLosesOnNormal) {
    for (std::uint64_t seed = 1; seed <= 2U * soak_factor(); ++seed) {
        const Driver sitting = [](const World&) { return holding({Key::fire}); };
        EXPECT_EQ(play(campaign_options(Difficulty::normal, seed), sitting).outcome, Outcome::lost);
    }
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
    EXPECT_EQ(look_at(*game).enemies.size(), 1U);
}

TEST(Autopilot, TheNoviceReactsAQuarterOfASecondLaterThanTheExpert) {
    const auto ticks_to_open_fire = [](Skill skill) {
        const auto game =
            new_game(stage_options("wave = [{ kind = 'mine', path = [[900, 0, 60]] }]"));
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

// Watches a whole game for any breach of the rules of fairness.
class Fairness : public testing::TestWithParam<Difficulty> {
protected:
    void listen(World& world) {
        world.events().on<BulletFired>([&](const BulletFired& shot) {
            const Vec2 from = shot.bullet.centre();
            ++shots;
            EXPECT_TRUE(from.x >= 0 && from.x <= 720 && from.y >= 0 && from.y <= 800)
                << from.x << ' ' << from.y;
            EXPECT_GT(length(from - world.first<Hero>()->centre()), 120);
        });
        world.events().on<EnemyKilled>(
            [&](const EnemyKilled& kill) { EXPECT_TRUE(intersects(kill.enemy.bounds(), field)); });
        world.events().on<EnemyCharging>([&](const EnemyCharging& charge) {
            announced[charge.enemy.id()] = {world.tick(), charge.enemy.centre()};
        });
    }

    void look(const World& world) {
        bool occupied = world.first<Wreck>() != nullptr || world.first<Director>()->cleared();
        for (const Enemy* enemy : world.all<Enemy>()) {
            occupied = occupied || intersects(enemy->bounds(), field);

            // Nothing is as fast as a dive unless it has been announced, and has kept still for 0.7
            // s.
            const auto warning = announced.find(enemy->id());
            if (warning == announced.end()) {
                EXPECT_LT(length(enemy->position() - enemy->previous_position()),
                          enemy->on_screen(world) ? per_second(450) : 99);
            } else if (world.tick() - warning->second.first <= milliseconds(700)) {
                EXPECT_LT(length(enemy->centre() - warning->second.second), 0.01);
            }
        }

        last_occupied = occupied ? world.tick() : last_occupied;
        EXPECT_LE(world.tick() - last_occupied, seconds(2))
            << "the field is empty at tick " << world.tick();
    }

    const Rect field = Rect::at({}, campaign_field);
    int shots = 0;
    std::map<ObjectId, std::pair<Ticks, Vec2>> announced;
    Ticks last_occupied = 0;
};

TEST_P(Fairness, HoldsThroughAWholeRun) {
    GameOptions options = campaign_options(GetParam());
    options.lives = max_lives;
    const auto world = new_game(options);
    Autopilot pilot(GetParam() == Difficulty::normal ? Skill::expert : Skill::novice, 1);
    listen(*world);

    while (!world->over() && !HasFailure()) {
        world->step(pilot(*world));
        look(*world);
    }
    EXPECT_GT(shots, 500);
    EXPECT_GT(announced.size(), 5U);
}

INSTANTIATE_TEST_SUITE_P(Stages, Fairness, testing::ValuesIn(all_difficulties),
                         [](const auto& level) { return std::string(name_of(level.param)); });

}  // namespace
}  // namespace starsweep
