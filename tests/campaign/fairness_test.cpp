// Watches every stage at every difficulty, and Endless, for any breach of the rules of fairness.
#include <map>
#include <utility>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"
#include "starsweep/game/enemy/wreck.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class Referee {
public:
    explicit Referee(World& world) {
        world.events().on<BulletFired>(
            [&](const BulletFired& shot) { check_muzzle(world, shot.bullet); });
        world.events().on<EnemyLaunched>(
            [&](const EnemyLaunched& launch) { check_muzzle(world, launch.enemy); });
        world.events().on<EnemyKilled>(
            [&](const EnemyKilled& kill) { EXPECT_TRUE(intersects(kill.enemy.bounds(), field_)); });
        world.events().on<EnemyCharging>([&](const EnemyCharging& charge) {
            announced_[charge.enemy.id()] = {world.tick(), charge.enemy.centre()};
        });
    }

    void look(const World& world) {
        bool occupied = world.first<Wreck>() != nullptr || world.first<Director>()->cleared();
        for (const Enemy* enemy : world.all<Enemy>()) {
            occupied = occupied || intersects(enemy->bounds(), field_);
            check_speed(world, *enemy);
        }
        for (const Beam* beam : world.all<Beam>()) {
            const Ticks shown = beams_seen_.try_emplace(beam->id(), world.tick()).first->second;
            EXPECT_TRUE(beam->warning_left() > 0 || world.tick() - shown >= milliseconds(700));
        }

        last_occupied_ = occupied ? world.tick() : last_occupied_;
        EXPECT_LE(world.tick() - last_occupied_, seconds(2))
            << "the field is empty at tick " << world.tick();
    }

    int shots = 0;

private:
    void check_muzzle(const World& world, const GameObject& shot) {
        const Vec2 from = shot.centre();
        ++shots;
        EXPECT_TRUE(from.x >= 0 && from.x <= 720 && from.y >= 0 && from.y <= 800)
            << from.x << ' ' << from.y;
        for (const Hero* hero : world.all<Hero>()) {
            EXPECT_GT(length(from - hero->centre()), 120);
        }
    }

    // Nothing is as fast as a dive unless it has been announced, and has kept still for 0.7 s.
    // Nothing comes up from below the field unless it has waited there, showing its line.
    void check_speed(const World& world, const Enemy& enemy) {
        const Vec2 step = enemy.position() - enemy.previous_position();
        const auto warning = announced_.find(enemy.id());
        if (warning == announced_.end()) {
            EXPECT_LT(length(step), enemy.on_screen(world) ? per_second(450) : 99)
                << enemy.kind().name;
        } else if (world.tick() - warning->second.first <= milliseconds(700)) {
            EXPECT_LT(length(enemy.centre() - warning->second.second), 0.01) << enemy.kind().name;
        }

        if (enemy.bounds().top > field_.bottom && step == Vec2{}) {
            ++waited_below_[enemy.id()];
        } else if (enemy.bounds().top > field_.bottom && step.y < 0 &&
                   enemy.slot().row != no_slot.row) {
            EXPECT_GE(waited_below_[enemy.id()], milliseconds(700)) << enemy.kind().name;
        }
    }

    const Rect field_ = Rect::at({}, campaign_field);
    std::map<ObjectId, std::pair<Ticks, Vec2>> announced_;
    std::map<ObjectId, Ticks> beams_seen_;
    std::map<ObjectId, Ticks> waited_below_;
    Ticks last_occupied_ = 0;
};

void referee(GameOptions options, Skill skill, Ticks longest) {
    options.lives = max_lives;
    const auto world = new_game(options);
    Autopilot pilot(skill, 1);
    Referee watching(*world);

    while (!world->over() && world->tick() < longest && !testing::Test::HasFailure()) {
        world->step(pilot(*world));
        watching.look(*world);
    }
    EXPECT_GT(watching.shots, 400);
    EXPECT_NE(world->outcome(), Outcome::lost);
}

class Fairness : public testing::TestWithParam<std::tuple<int, Difficulty>> {};

TEST_P(Fairness, HoldsThroughTheStage) {
    const auto [stage, difficulty] = GetParam();
    GameOptions options = one_stage(stage, difficulty);
    options.ships[0] = all_ships()[(stage + static_cast<int>(difficulty)) % all_ships().size()];
    referee(options, difficulty == Difficulty::normal ? Skill::expert : Skill::novice,
            seconds(600));
}

INSTANTIATE_TEST_SUITE_P(
    Stages, Fairness, testing::Combine(testing::Range(1, 7), testing::ValuesIn(all_difficulties)),
    [](const auto& which) {
        return fmt::format("{}_{}", std::get<0>(which.param), name_of(std::get<1>(which.param)));
    });

TEST(EndlessFairness, HoldsForTwoPlayers) {
    GameOptions options = options_for(kind_named("endless", all_modes()), 1);
    options.players = 2;
    referee(options, Skill::expert, seconds(600));
}

}  // namespace
}  // namespace starsweep
